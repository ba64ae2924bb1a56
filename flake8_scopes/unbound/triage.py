"""A shortcut past the graph for the commonest doubtful variables: those only read under guards.

    if timed:                          for line in lines:
        started = now()                    if is_header(line):
    ...                                        section = line
    if timed:                              else:
        print(now() - started)                 print(section, line)

Whatever the conditions are, unbound.py grades such reads POSSIBLE at most. Unless a rule asks
for that grade, the nesting of the statements is all that we need to look at.
"""

from __future__ import annotations

import ast
from bisect import bisect_right

from ..meaning.runtime import is_type_checking
from ..symtable import Binding, BindingKind, Symbol
from ..symtable.flags import FUNCTION, MODULE
from ..syntax import JUMPS, LOOPS, Node, block_contains, end, start

_MAX_OCCURRENCES = 80
_MAX_DEPTH = 40
_TARGETS = (BindingKind.LOOP, BindingKind.WITH)
_UNCERTAIN = (BindingKind.WALRUS, BindingKind.CAPTURE, BindingKind.LOOP)

# The statements around a node, outermost first, each with the block that it stands in.
Nesting = list[tuple[Node, list[Node]]]


def is_only_read_under_guards(symbol: Symbol, reads: list[ast.Name]) -> bool:
    scope = symbol.scope
    if scope.kind not in (FUNCTION, MODULE) or len(reads) + len(symbol.bindings) > _MAX_OCCURRENCES:
        return False
    if symbol.has(BindingKind.DELETION) or symbol.has(BindingKind.HANDLER):
        return False
    suppliers = [_Supplier(symbol, b, reads) for b in symbol.bindings if b.gives_value]
    for read in reads:
        if not any(supplier.precedes_in_block(read) for supplier in suppliers):
            nesting = _nesting(scope.node.body, read)
            if not any(supplier.settles(nesting) for supplier in suppliers):
                return False
    return True


def _nesting(block: list[Node], node: Node) -> Nesting:
    levels: Nesting = []
    position = start(node)
    while block and len(levels) < _MAX_DEPTH:
        index = bisect_right(block, position, key=end) if len(block) > 1 else 0
        statement = block[min(index, len(block) - 1)]
        levels.append((statement, block))
        block = next((inner for inner in _blocks(statement) if block_contains(inner, node)), [])
    return levels


def _blocks(statement: Node) -> list[list[Node]]:
    if type(statement) is ast.If:
        return [statement.body, statement.orelse]
    clauses = getattr(statement, "handlers", None) or getattr(statement, "cases", ())
    own = [getattr(statement, field, []) for field in ("body", "orelse", "finalbody")]
    return own + [clause.body for clause in clauses[:_MAX_DEPTH]]


def _has_guard(levels: Nesting) -> bool:
    return any(type(statement) is ast.If for statement, _ in levels[:-1])


class _Supplier:
    def __init__(self, symbol: Symbol, binding: Binding, reads: list[ast.Name]) -> None:
        self._scope = symbol.scope
        self._binding = binding
        self._reads = reads
        self._levels = _nesting(symbol.scope.node.body, binding.node)
        statement, block = self._levels[-1]
        # The stretch of source in which it has certainly run.
        self._certain = (start(block[0]), start(block[0]))
        if binding.kind in _TARGETS:
            self._certain = (start(binding.owner.body[0]), end(binding.owner.body[-1]))
        elif binding.kind not in _UNCERTAIN and statement is binding.owner:
            self._certain = (end(statement), end(block[-1]))

    def precedes_in_block(self, read: ast.Name) -> bool:
        return self._certain[0] <= start(read) < self._certain[1]

    def settles(self, read: Nesting) -> bool:
        """Whether the read has a guard, and this binding may have run before it."""
        own = self._levels
        # Both stand in the same statements down to `depth`, where they part.
        pairs = enumerate(zip(own, read))
        depth = next((index for index, (ours, its) in pairs if ours[0] is not its[0]), None)
        if depth is None:
            return False
        is_same_block = own[depth][1] is read[depth][1]
        if not _has_guard(read[depth if is_same_block else depth - 1:]):
            return False
        if is_same_block and start(own[depth][0]) < start(read[depth][0]):
            if self._gets_past(depth, JUMPS):
                return True
        loops = [
            index for index, (statement, _) in enumerate(own[:depth])
            if isinstance(statement, LOOPS)
            and own[index + 1][1] is read[index + 1][1] is statement.body
        ]
        is_carried = bool(loops) and self._gets_past(loops[-1], JUMPS - {ast.Continue})
        return is_carried and not self._needs_a_value()

    def _gets_past(self, depth: int, jumps: frozenset[type]) -> bool:
        """Whether code that runs the binding can go on after the statement at `depth`."""
        levels = self._levels[depth:]
        for statement, _ in levels:
            test = statement.test if type(statement) is ast.If else None
            if type(test) is ast.Constant or is_type_checking(self._scope, test):
                return False
        is_complete = len(self._levels) < _MAX_DEPTH
        return is_complete and not any(type(block[-1]) in jumps for _, block in levels[1:])

    def _needs_a_value(self) -> bool:
        """Whether its own block reads the variable first, as in `total = total + 1`."""
        statement, block = self._levels[-1]
        return any(start(block[0]) <= start(read) < end(statement) for read in self._reads)
