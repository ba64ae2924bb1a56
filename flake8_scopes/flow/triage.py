"""A shortcut past the graph for the commonest doubtful variable: one only read under guards.

    if timed:
        started = now()
    ...
    if timed:
        print(now() - started)

Whatever the two conditions are, unbound.py grades such a read POSSIBLE at most. Unless a rule
asks for that grade, the nesting of the statements is all that we need to look at.
"""

from __future__ import annotations

import ast
from bisect import bisect_right

from ..symtable import Binding, BindingKind, Symbol
from ..symtable.flags import FUNCTION, MODULE
from ..syntax import JUMPS, Node, block_contains, end, start
from .guards import is_type_checking

_MAX_OCCURRENCES = 60
_MAX_DEPTH = 40
_TARGETS = (BindingKind.LOOP, BindingKind.WITH)
_UNCERTAIN = (BindingKind.WALRUS, BindingKind.CAPTURE, BindingKind.LOOP)

# A statement and the block that it stands in.
_Level = tuple[Node, list[Node]]


def is_only_read_under_guards(symbol: Symbol, reads: list[ast.Name]) -> bool:
    scope = symbol.scope
    if scope.kind not in (FUNCTION, MODULE) or len(reads) + len(symbol.bindings) > _MAX_OCCURRENCES:
        return False
    if symbol.has(BindingKind.DELETION) or symbol.has(BindingKind.HANDLER):
        return False
    body = scope.node.body
    suppliers = [(b, _nesting(body, b.node)) for b in symbol.bindings if b.gives_value]
    for read in reads:
        nesting = _nesting(body, read)
        if not any(_settles(symbol, binding, levels, nesting) for binding, levels in suppliers):
            return False
    return True


def _nesting(block: list[Node], node: Node) -> list[_Level]:
    """The statements around a node, outermost first."""
    levels: list[_Level] = []
    while block and len(levels) < _MAX_DEPTH:
        statement = block[min(bisect_right(block, start(node), key=end), len(block) - 1)]
        levels.append((statement, block))
        clauses = getattr(statement, "handlers", None) or getattr(statement, "cases", ())
        blocks = [getattr(statement, field, None) for field in ("body", "orelse", "finalbody")]
        blocks += [clause.body for clause in clauses[:_MAX_DEPTH]]
        block = next((inner for inner in blocks if inner and block_contains(inner, node)), [])
    return levels


def _settles(symbol: Symbol, binding: Binding, bound: list[_Level], read: list[_Level]) -> bool:
    """Whether a binding certainly runs before a read, or may do so and the read has a guard."""
    for depth, ((first, block), (second, other_block)) in enumerate(zip(bound, read)):
        if first is second:
            continue
        if block is not other_block or start(first) > start(second):
            return False
        if not _falls_through(symbol, bound[depth:]):
            return False
        is_certain = len(bound) == depth + 1 and binding.kind not in _UNCERTAIN
        return is_certain or any(type(around) is ast.If for around, _ in read[depth:-1])
    # The target of a loop or `with` around the read.
    return binding.kind in _TARGETS and block_contains(binding.owner.body, read[-1][0])


def _falls_through(symbol: Symbol, levels: list[_Level]) -> bool:
    """Whether code that runs the innermost of these statements can get past the outermost."""
    for statement, _ in levels:
        test = getattr(statement, "test", None)
        if type(test) is ast.Constant or is_type_checking(symbol.scope, test):
            return False
    return len(levels) < _MAX_DEPTH // 2 and not any(
        type(block[-1]) in JUMPS for _, block in levels[1:]
    )
