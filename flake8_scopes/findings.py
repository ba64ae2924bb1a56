"""What a rule is, what it reports, and what users get."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, Self


class Finding(NamedTuple):
    """One mistake. Findings sort by position."""

    line: int
    column: int  # 0-based, in characters
    code: str
    message: str
    name: str  # the name that the mistake is about

    def __str__(self) -> str:
        return f"{self.line}:{self.column + 1}: {self.code} {self.message}"


class Report:
    """A rule's claim, before precedence. `scope` and `name` say which mistake it is about."""

    def __init__(
        self, scope: Any, name: str, node: Any, message: str, *,
        at_name: bool = True, binding_scope: Any = None,
    ) -> None:
        self.scope = scope
        self.name = name  # as written
        self.node = node
        self.message = message
        self.at_name = at_name  # point at the name within `node`, not at its start
        self.binding_scope = binding_scope  # another scope whose binding is the same mistake


class Rule:
    """Decorates a function from facts to reports with its code and its documentation.

    The text feeds both `flake8-scopes rule` and docs/rules.md.
    """

    def __init__(
        self, code: str, title: str, *, why: str, faulty: str, repaired: str,
        since: tuple[int, int] = (3, 11), in_stubs: bool = False, repeats: bool = False,
    ) -> None:
        self.code = code
        self.title = title
        self.why = why
        self.faulty = faulty
        self.repaired = repaired
        self.since = since  # the first Python on which the faulty example is faulty
        self.in_stubs = in_stubs  # whether it applies to .pyi files
        self.repeats = repeats  # whether one name in one scope can be reported more than once
        self.is_opt_in = code.startswith("SCO9")

    def __call__(self, find: Callable[[Any], Iterable[Report]]) -> Self:
        self.find = find
        return self
