"""The value that a loop's target replaces, and the read that was written for that value."""

from __future__ import annotations

import ast

from ..facts import Facts
from ..known.values import COUNTERS
from ..meaning.values import is_placeholder
from ..symtable import Binding, BindingKind, Scope, Symbol
from ..syntax import (
    LOOPS, SEQUENCES, Node, block_contains, contains, end, is_name, last_name, start, walk,
)
from .usage import has_break, loops_around, names_in, reads_between, statement_around

_GIVEN = (BindingKind.PARAMETER, BindingKind.ASSIGNMENT, BindingKind.WITH)
_SAMPLE = 20


def lost_value(facts: Facts, symbol: Symbol, target: Binding) -> tuple[Binding, ast.Name] | None:
    loop = target.owner
    if has_break(facts, loop) or _resumes(facts, target.name, loop):
        return None
    reads = _reads_outside(facts, symbol, loop)
    if not reads:
        return None
    if symbol.name in facts.once(_names_among_items, (symbol.scope, loop)):
        return None
    lost = _value_before(facts, symbol, loop) or _choice(facts, symbol, loop)
    if not lost:
        return None
    if is_placeholder(lost) and all(type(read.ctx) is ast.Store for read in reads):
        return None  # nothing is lost with a counter that is only counted up
    repeated = loops_around(facts, loop, lost.node)
    # Code that makes sure of a first pass wants the last item. Fixed items show no such intent.
    is_unguarded = lost.kind is BindingKind.AUGMENTED or _is_fixed(loop.iter)
    for read in reads:
        if start(read) >= end(loop) or (repeated and contains(repeated[0], read)):
            variable = facts.flow.variable(symbol)
            goal = loop.iter if is_unguarded and not contains(loop, lost.node) else read
            if variable.can_reach(target.node, read) and variable.can_reach(lost.node, goal):
                return lost, read
    return None


def _is_fixed(source: Node) -> bool:
    return isinstance(source, SEQUENCES) or is_name(getattr(source, "func", None), "range")


def _resumes(facts: Facts, name: str, loop: Node) -> bool:
    """Whether a loop counts on from the variable's value, or is only there for its last item."""
    source = loop.iter
    if type(source) is ast.Call and (index := COUNTERS.get(last_name(source.func))) is not None:
        has_start = len(source.args) > 1 or last_name(source.func) != "range"
        starts = [*source.args[index:index + 1], *(keyword.value for keyword in source.keywords)]
        if has_start and any(name in names_in(facts, node) for node in starts):
            return True
    return type(loop.body[0]) is ast.Pass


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
            if is_placeholder(binding):
                return _accumulation(facts, symbol, binding, loop)
            if type(binding.value) is ast.Name or _is_first_item(binding.value, loop):
                return None
            if binding.kind is BindingKind.PARAMETER:
                return binding
            if _always_precedes(facts, binding.owner, loop):
                return None if _is_default(facts, symbol, binding, loop) else binding
    return None


def _accumulation(facts: Facts, symbol: Symbol, first: Binding, loop: Node) -> Binding | None:
    """The value of a count or total that `+=` keeps above the loop, or in one around it."""
    around = loops_around(facts, loop, first.node)
    limit = end(around[0]) if around else start(loop)
    for binding in symbol.bindings:
        if start(first.node) < start(binding.node) < limit and binding.owner is not loop:
            if binding.kind is not BindingKind.AUGMENTED or contains(loop, binding.node):
                break
            return binding if start(binding.node) < start(loop) else first
    return None


def _is_first_item(value: Node, loop: Node) -> bool:
    """`next(items)`, after which the loop takes the rest."""
    match value, loop.iter:
        case ast.Call(ast.Name("next"), [source, *_]), ast.Name(name):
            return is_name(source, name)
    return False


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
