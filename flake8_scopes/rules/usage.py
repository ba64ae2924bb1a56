"""Cheap questions about where a scope binds and reads its names, which need no paths."""

from __future__ import annotations

import ast
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import islice

from ..facts import Facts
from ..known import VARIABLE_INSPECTORS
from ..symtable import Binding, Scope, Symbol
from ..syntax import LOOPS, Node, Position, end, last_name, positional, start, walk

_SEE_ALL_LOCALS = ("locals", "vars", "eval", "exec")
_LATER_BLOCKS = ("orelse", "handlers", "finalbody", "cases")
_MAX_DEPTH = 100
_SAMPLE = 30  # of thousands of reads of one name, to keep the time linear


def unread_names(function: Scope) -> set[str]:
    """The variables that neither a function nor a scope inside it reads."""
    names = function.writes.keys() - function.load_names
    if not names or not function.unproven.isdisjoint(_SEE_ALL_LOCALS):
        return set()
    return {
        name for name in names.difference(function.cells, function.declarations)
        if "__" not in name or name not in function.reads  # `loads` are not mangled
    }


def inspects_variables(facts: Facts, module: Scope) -> bool:
    """Whether a file looks into frames or closures, which may be any function's."""
    return not VARIABLE_INSPECTORS.isdisjoint(map(last_name, ast.walk(module.node)))


def uses_last_value(local: Symbol) -> bool:
    """Whether a function reads its variable below the last statement that binds it."""
    return bool(local.reads) and start(local.reads[-1]) > end(local.bindings[-1].owner)


def names_in(facts: Facts, expression: Node) -> set[str]:
    return facts.once(_names_in, expression)


def _names_in(facts: Facts, expression: Node) -> set[str]:
    return {node.id for node in walk(expression) if type(node) is ast.Name}


def default_of(facts: Facts, parameter: Binding) -> Node | None:
    return facts.once(_defaults, parameter.owner).get(parameter.node)


def _defaults(facts: Facts, arguments: ast.arguments) -> dict[Node, Node]:
    found: dict[Node, Node] = dict(zip(arguments.kwonlyargs, arguments.kw_defaults))
    found.update(zip(reversed(positional(arguments)), reversed(arguments.defaults)))
    return found


def ancestors(facts: Facts, node: Node) -> Iterator[Node]:
    """The nearest nodes around a node. Only an `elif` chain makes for more."""
    return (parent for _, parent in islice(facts.ancestry.climb(node), _MAX_DEPTH))


def reads_between(facts: Facts, symbol: Symbol, first: Position, last: Position) -> list[ast.Name]:
    """The first few reads in a stretch of the variable's own code, `+=` included."""
    reads = facts.once(_sorted_reads, symbol)
    index = bisect_left(reads, first, key=start)
    return reads[index:min(index + _SAMPLE, bisect_left(reads, last, key=start))]


def _sorted_reads(facts: Facts, symbol: Symbol) -> list[ast.Name]:
    reads = facts.flow.reads_in_place(symbol)
    return sorted((read for read in reads if type(read.ctx) is not ast.Del), key=start)


def statement_around(block: list[Node], node: Node) -> Node:
    """The statement of a block that holds a node, if one does."""
    return block[bisect_right(block, start(node), key=start) - 1]


def loops_around(facts: Facts, loop: Node, since: Node) -> list[Node]:
    """The loops around a `for` that start after `since`, outermost first."""
    regions = facts.once(_regions, facts.module).get(loop, ())
    return [node for node in regions if isinstance(node, LOOPS) and start(node) > start(since)]


def _regions(facts: Facts, module: Scope) -> dict[Node, tuple[Node, ...]]:
    return {inner: regions for _, inner, regions in facts.table.inner_targets}


def has_break(facts: Facts, loop: Node) -> bool:
    """Whether a loop can stop early, which makes its variable the result of a search."""
    return facts.once(_has_break, loop)


def _has_break(facts: Facts, loop: Node) -> bool:
    statements = list(loop.body)
    for statement in statements:
        if type(statement) is ast.Break:
            return True
        if not isinstance(statement, LOOPS):
            statements += getattr(statement, "body", ())
        for field in _LATER_BLOCKS:
            statements += getattr(statement, field, ())
    return False
