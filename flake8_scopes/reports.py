"""What a rule is, and what it reports."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Self

from .facts import Facts
from .repairs import Repair
from .symtable import Scope
from .syntax import Node

_COMPLETE = ("SCO904", "SCO907")


class Mark:
    """A node and what happens there. With `name`, it points at that name within the node."""

    def __init__(self, node: Node, label: str, name: str | None = None) -> None:
        self.node = node
        self.label = label
        self.name = name


class Report:
    """A rule's claim, before precedence. `scope` and `name` say which mistake it is about.

    In `problem` and `advice`, `$key` stands for the line of `places[key]`, as in "line 2".
    """

    def __init__(
        self, scope: Scope, name: str, node: Node, problem: str, advice: str, *,
        places: dict[str, Mark] | None = None, path: Sequence[Mark] = (),
        repair: Repair | None = None, at_name: bool = True, binding_scope: Scope | None = None,
    ) -> None:
        self.scope = scope
        self.name = name  # as written
        self.node = node
        self.problem = problem
        self.advice = advice
        self.places = places or {}
        self.path = path
        self.repair = repair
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

    def may_follow(self, earlier: Rule) -> bool:
        """Whether it reports a name that a rule has already reported in that scope."""
        if earlier is self:
            return self.repeats
        # That a name hides or overwrites another says nothing on whether its reads are safe.
        return self.code in _COMPLETE and earlier.code.startswith("SCO2")

    def __call__(self, find: Callable[[Facts], Iterable[Report]]) -> Self:
        self.find = find
        return self
