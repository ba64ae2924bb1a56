"""Where a loop keeps some of its items, and the later reads that were meant for those."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import NamedTuple

from ..facts import Facts
from ..known.values import COLLECTING_METHODS
from ..syntax import Node, block_contains, dotted_name, is_name, start, walk
from .usage import ancestors, names_in

_SAMPLE = 10


class Pick(NamedTuple):
    statement: Node
    holder: str
    is_flag: bool = False  # the holder only says that there was such an item


def misread_pick(
    facts: Facts, loop: Node, reads: list[ast.Name]
) -> Iterator[tuple[ast.Name, Pick]]:
    """Those of the reads of one variable after its loop that stand in for a picked item."""
    if is_name(getattr(loop.iter, "func", None), "range"):
        return  # the last index is a bound, and often wanted
    picks = facts.once(_picks, loop).get(reads[0].id, [])
    if kept := [pick for pick in picks if not pick.is_flag]:
        if not any(_stands_beside(facts, read, kept[-1].holder) for read in reads):
            yield from ((read, kept[-1]) for read in reads)
        return
    flags = {pick.holder: pick for pick in picks}
    for read in reads if flags else ():
        for test in ancestors(facts, read):
            if type(test) is ast.If and start(test) > start(loop):
                if block_contains(test.body, read) and dotted_name(test.test) in flags:
                    yield read, flags[dotted_name(test.test)]


def _stands_beside(facts: Facts, read: ast.Name, holder: str) -> bool:
    """Whether one expression has both the last item and the pick, and so tells them apart."""
    node: Node = read
    while isinstance(parent := facts.ancestry.parent(node), (ast.expr, ast.keyword)):
        node = parent
    return holder in facts.once(_dotted_names, node)


def _dotted_names(facts: Facts, expression: Node) -> set[str]:
    return set(map(dotted_name, walk(expression)))


def _picks(facts: Facts, loop: Node) -> dict[str, list[Pick]]:
    found: dict[str, list[Pick]] = {}
    for test, statement in _conditional_statements(loop):
        match statement:
            case ast.Assign([ast.Name(flag)], ast.Constant(True)):
                for name in names_in(facts, test):
                    found.setdefault(name, []).append(Pick(statement, flag, is_flag=True))
            case _:
                for holder, item in _stores(statement):
                    if type(item) is ast.Name and dotted_name(holder):
                        if not _has_twin(facts, statement):
                            pick = Pick(statement, dotted_name(holder))
                            found.setdefault(item.id, []).append(pick)
    return found


def _has_twin(facts: Facts, statement: Node) -> bool:
    """Whether the other arm of its `if` uses the same holder, so that no item is passed over."""
    parent = facts.ancestry.parent(statement)
    arms = [parent.body, parent.orelse] if type(parent) is ast.If else [[]]
    holder = dotted_name(_stores(statement)[0][0])
    return all(
        any(holder in facts.once(_dotted_names, each) for each in arm[:_SAMPLE]) for arm in arms
    )


def _conditional_statements(loop: Node) -> list[tuple[Node, Node]]:
    """The statements that only some passes run, each with the nearest test that decides it."""
    found: list[tuple[Node, Node]] = []
    skip = None
    for statement in loop.body:
        if skip or type(statement) is ast.If:
            found.append((skip, statement))
        if type(statement) is ast.If and type(statement.body[-1]) is ast.Continue:
            skip = statement.test
    for _, statement in found:
        if type(statement) is ast.If:
            found += [(statement.test, inner) for inner in statement.body + statement.orelse]
    return found


def _stores(statement: Node) -> list[tuple[Node, Node]]:
    """Each place where a statement puts a value, with that value."""
    match statement:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
            return list(zip(targets, values))
        case ast.Assign([target], value):
            return [(target, value)]
        case ast.Expr(ast.Call(ast.Attribute(holder, method), [value])):
            return [(holder, value)] if method in COLLECTING_METHODS else []
    return []
