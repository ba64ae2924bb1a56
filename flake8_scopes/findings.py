"""What a rule is, what it reports, and what users get."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple


class Finding(NamedTuple):
    """One mistake. Findings sort by position."""

    line: int
    column: int  # 0-based, in characters
    code: str
    message: str
    name: str  # the name that the mistake is about

    def __str__(self) -> str:
        return f"{self.line}:{self.column + 1}: {self.code} {self.message}"


class Report(NamedTuple):
    """A rule's claim, before precedence. `scope` and `name` say which mistake it is about."""

    scope: Any
    name: str  # as written
    node: Any
    message: str
    at_name: bool = True  # point at the name within `node`, not at its start
    binding_scope: Any = None  # another scope whose binding of the name is the same mistake


Finder = Callable[[Any], Iterable[Report]]


class Rule(NamedTuple):
    """A check with its documentation, which feeds `flake8-scopes rule` and docs/rules.md."""

    find: Finder
    code: str
    title: str
    why: str
    faulty: str
    repaired: str
    since: tuple[int, int]  # the first Python on which the faulty example is faulty
    in_stubs: bool  # whether it applies to .pyi files
    repeats: bool  # whether one name in one scope can be reported more than once

    @property
    def is_opt_in(self) -> bool:
        return self.code.startswith("SCO9")


def rule(
    code: str, title: str, *, why: str, faulty: str, repaired: str,
    since: tuple[int, int] = (3, 11), in_stubs: bool = False, repeats: bool = False,
) -> Callable[[Finder], Rule]:
    """Turn a function from facts to reports into a Rule."""
    return lambda find: Rule(find, code, title, why, faulty, repaired, since, in_stubs, repeats)
