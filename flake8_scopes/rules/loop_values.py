"""The value that a loop's target replaces, and the read that was written for that value."""

from __future__ import annotations

import ast

from ..facts import Facts
from ..meaning.values import is_placeholder
from ..symtable import Binding, BindingKind, Scope, Symbol
from ..syntax import LOOPS, Node, block_contains, contains, end, start, walk
from .usage import has_break, loops_around, names_in, reads_between, statement_around

_GIVEN = (BindingKind.PARAMETER, BindingKind.ASSIGNMENT, BindingKind.WITH)
_SAMPLE = 20


def lost_value(facts: Facts, symbol: Symbol, target: Binding) -> tuple[Binding, ast.Name] | None:
    loop = target.owner
    reads = _reads_outside(facts, symbol, loop)
    if not reads or has_break(facts, loop):
        return None
    if symbol.name in facts.once(_names_among_items, (symbol.scope, loop)):
        return None
    lost = _value_before(facts, symbol, loop) or _choice(facts, symbol, loop)
    if not lost:
        return None
    repeated = loops_around(facts, loop, lost.node)
    for read in reads:
        if start(read) >= end(loop) or (repeated and contains(repeated[0], read)):
            variable = facts.flow.variable(symbol)
            if variable.can_reach(target.node, read) and variable.can_reach(lost.node, read):
                return lost, read
    return None


def _reads_outside(facts: Facts, symbol: Symbol, loop: Node) -> list[ast.Name]:
    """The reads that may follow a loop: up to the next assignment, or in a loop around it."""
    rebound = [b.owner for b in symbol.bindings if start(b.node) > end(loop) and b.value]
    reads = reads_between(facts, symbol, end(loop), end([*rebound, symbol.scope.node][0]))
    for outer in loops_around(facts, loop, symbol.scope.node)[:1]:
        reads += reads_between(facts, symbol, start(outer.body[0]), start(loop))
    own_loops = [binding.owner for binding in symbol.bindings if binding.kind is BindingKind.LOOP]
    return [
        read for read in reads
        if not any(contains(own, read) and not contains(own.iter, read) for own in own_loops)
    ]


def _names_among_items(facts: Facts, subject: tuple[Scope, Node]) -> set[str]:
    """The variables whose alias a loop runs over, or that were put in the list it runs over."""
    scope, loop = subject
    found = set()
    for source in names_in(facts, loop.iter):
        for _, statement in scope.writes.get(source, [])[:_SAMPLE]:
            if isinstance(statement, (ast.Assign, ast.AugAssign)):
                found |= facts.once(_items_of, statement.value) - {source}
    return found


def _items_of(facts: Facts, value: Node) -> set[str]:
    items = [item for node in walk(value) for item in getattr(node, "elts", ())]
    return {node.id for node in (value, *items) if type(node) is ast.Name}


def _value_before(facts: Facts, symbol: Symbol, loop: Node) -> Binding | None:
    """The parameter or real value that the variable has whenever a loop starts."""
    for binding in reversed(symbol.bindings):
        if start(binding.node) < start(loop) and binding.kind in _GIVEN:
            if is_placeholder(binding) or type(binding.value) is ast.Name:
                return None
            if binding.kind is BindingKind.PARAMETER:
                return binding
            if _always_precedes(facts, binding.owner, loop):
                return None if _is_default(facts, symbol, binding, loop) else binding
    return None


def _always_precedes(facts: Facts, statement: Node, loop: Node) -> bool:
    for _, parent in facts.ancestry.climb(statement):
        for block in (getattr(parent, field, []) for field in ("body", "orelse", "finalbody")):
            if block_contains(block, statement) and block_contains(block, loop):
                return True
        if isinstance(parent, (ast.If, ast.ExceptHandler, ast.match_case, *LOOPS)):
            break
    return False


def _is_default(facts: Facts, symbol: Symbol, value: Binding, loop: Node) -> bool:
    """Whether a loop is there to find the last item, and the value stands in for none."""
    if not reads_between(facts, symbol, start(loop), end(loop)):
        return True
    is_unused = not reads_between(facts, symbol, end(value.owner), start(loop.body[0]))
    return is_unused and type(value.value) is not ast.Call


def _choice(facts: Facts, symbol: Symbol, loop: Node) -> Binding | None:
    """An assignment to the loop's variable, in some passes, that only later code can read."""
    last = symbol.bindings_in(loop)[-1]
    is_unconditional = statement_around(loop.body, last.node) is last.owner
    if last.kind is not BindingKind.ASSIGNMENT or is_unconditional:
        return None
    is_read = reads_between(facts, symbol, start(last.owner), end(loop))
    return last if block_contains(loop.body, last.node) and not is_read else None
