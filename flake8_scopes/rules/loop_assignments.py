"""Assignments in a loop that replace a value which the next pass reads as the original.

Most values that one pass leaves to the next are meant for it, so only a few shapes count.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator, Reversible

from ..facts import Facts
from ..meaning.values import is_placeholder
from ..reports import Mark, Report
from ..symtable import Scope, Symbol
from ..symtable.flags import FUNCTION
from ..syntax import FOR_LOOPS, Node, Position, contains, end, start
from .usage import has_break, loops_around, names_in, reads_between, statement_around
from .wording import mark_of

_MAX_BINDINGS = 10  # of one name
_MAX_LOOPS = 50  # of one function


def overwriting_assignments(facts: Facts) -> Iterator[Report]:
    if not facts.table.rebound:
        return
    loops_of: dict[Scope, dict[Node, None]] = {}
    for scope, _, _, loop in facts.table.loop_targets:
        loops_of.setdefault(scope, {})[loop] = None
    for scope, name in facts.table.rebound:
        loops = loops_of.get(scope)
        if loops and scope.kind is FUNCTION and len(loops) <= _MAX_LOOPS and scope.owns(name):
            for index, loop in _first_assignments(facts, scope.writes[name], loops):
                yield from _Rebinding(facts, scope.symbol(name), index, loop).reports()


def _first_assignments(
    facts: Facts, writes: list[tuple[Node, Node]], loops: Reversible[Node]
) -> list[tuple[int, Node]]:
    """The assignments whose previous binding is above their loop, each with the innermost such."""
    found = []
    for index in range(1, min(len(writes), _MAX_BINDINGS)):
        (lost, giver), (target, statement) = writes[index - 1], writes[index]
        is_item = type(giver) in FOR_LOOPS
        if type(statement) is ast.Assign or (is_item and type(statement) is ast.AugAssign):
            since, line = lost.lineno, target.lineno
            for loop in reversed(loops):
                if since < loop.lineno < line <= loop.end_lineno:
                    # A local of a single loop is only suspect if that loop runs over it.
                    is_given = is_item or type(lost) is ast.arg or loops_around(facts, loop, lost)
                    if is_given or target.id in names_in(facts, loop.iter):
                        found.append((index, loop))
                    break
    return found


class _Rebinding:
    """The first assignment, within a `for`, to a variable that got its value above the loop."""

    def __init__(self, facts: Facts, symbol: Symbol, index: int, loop: Node) -> None:
        self._facts = facts
        self._symbol = symbol
        self._lost, self._assignment = symbol.bindings[index - 1:index + 1]
        self._statement = self._assignment.owner
        self._loop = loop

    def reports(self) -> Iterator[Report]:
        facts, target = self._facts, self._assignment.node
        read = self._read_of_original()
        if read and not has_break(facts, self._loop):
            if facts.flow.variable(self._symbol).can_reach(target, read):
                yield Report(
                    self._symbol.scope, target.id, target,
                    f"this overwrites the {target.id!r} of $lost, which $read needs in the next "
                    "pass",
                    "use another name here",
                    places={
                        "lost": mark_of(self._lost, "the value that is lost"),
                        "read": Mark(read, "gets the new value"),
                    },
                )

    def _read_of_original(self) -> ast.Name | None:
        kind = type(self._statement)
        if kind is ast.AugAssign:
            return self._rescaled_item()
        if kind is not ast.Assign or is_placeholder(self._lost) or is_placeholder(self._assignment):
            return None
        if type(self._statement.value) is ast.BinOp and (read := self._rescaled_item()):
            return read
        outermost = statement_around(self._loop.body, self._statement)
        if outermost is self._statement:
            if read := self._indexed_source() or self._inner_temporary():
                return read
        if type(self._lost.node) is ast.arg:
            return self._sticky_default(outermost) or self._passed_on()
        return None

    def _reads(self, first: Position, last: Position) -> list[ast.Name]:
        return reads_between(self._facts, self._symbol, first, last)

    def _is_used_in_pass(self) -> bool:
        return bool(self._reads(end(self._statement), end(self._loop)))

    def _indexed_source(self) -> ast.Name | None:
        """`for key in table: table = table[key]`: the loop indexes what it runs over."""
        loop = self._loop
        if self._assignment.node.id not in names_in(self._facts, loop.iter):
            return None
        keys = names_in(self._facts, loop.target)
        for read in self._reads(start(loop.body[0]), end(self._statement)):
            for child, parent in self._facts.ancestry.climb(read):
                if type(parent) is ast.Subscript and child is parent.value:
                    if getattr(parent.slice, "id", None) in keys:
                        return read
                elif type(parent) is not ast.Attribute:
                    break
        return None

    def _rescaled_item(self) -> ast.Name | None:
        """`for x in xs: for y in ys: x *= scale; use(x)`: it is scaled again for each `y`."""
        outer, statement = self._lost.owner, self._statement
        if not isinstance(outer, FOR_LOOPS) or not contains(outer, self._loop):
            return None
        if not self._is_used_in_pass() or self._reads(end(self._loop), end(outer)):
            return None
        return next(iter(self._reads(start(statement), end(statement))), None)

    def _inner_temporary(self) -> ast.Name | None:
        """Each pass of an inner loop sets it and uses it; the outer loop reads it above that."""
        loop, statement = self._loop, self._statement
        outer = loops_around(self._facts, loop, self._lost.node)
        if not outer or self._reads(start(loop), end(statement)) or not self._is_used_in_pass():
            return None
        return next(iter(self._reads(start(outer[-1].body[0]), start(loop))), None)

    def _sticky_default(self, statement: Node) -> ast.Name | None:
        """`if owner is None: owner = item.owner`: the first item's default serves for them all."""
        match statement:
            case ast.If(
                ast.Compare(ast.Name() as read, [ast.Is()])
                | ast.UnaryOp(ast.Not(), ast.Name() as read),
                [self._statement], [],
            ) if read.id == self._assignment.node.id:
                item = names_in(self._facts, self._loop.target)
                is_per_item = not item.isdisjoint(names_in(self._facts, self._statement.value))
                is_kept = self._reads(end(self._loop), end(self._symbol.scope.node))
                return read if is_per_item and not is_kept else None
        return None

    def _passed_on(self) -> ast.Name | None:
        """`plan(steps=steps); steps = planned(); use(steps)`: the caller's choice is gone."""
        reads = self._reads(start(self._loop.body[0]), end(self._statement))
        if len(reads) != 1 or contains(self._statement, reads[0]) or not self._is_used_in_pass():
            return None
        use = self._facts.ancestry.parent(reads[0])
        return reads[0] if type(use) is ast.keyword and use.arg == reads[0].id else None
