"""A *guard* of a node is a condition that must come out one way for the node to run."""

from __future__ import annotations

import ast
from bisect import bisect_left
from collections.abc import Callable, Iterator

from ..syntax import COMPREHENSIONS, FOR_LOOPS, JUMPS, Node, block_at, dotted_name, start
from .ancestry import Ancestry
from .blocks import always_leaves

_NEAREST = 100  # the statements, or operands, before a node that are searched

Leaves = Callable[[list[Node]], bool]  # whether a block is an early exit


class Guard:
    """`owner` is the statement or expression that has the test; for a loop, its iterable."""

    __slots__ = ("test", "truth", "owner", "is_early_exit")

    def __init__(self, test: Node, truth: bool, owner: Node, is_early_exit: bool = False) -> None:
        self.test = test
        self.truth = truth
        self.owner = owner
        self.is_early_exit = is_early_exit  # it stands before the node, and not around it


def implied_by(test: Node, truth: bool) -> list[tuple[Node, bool]]:
    """The operands of `not`, `and` and `or` whose outcome follows from that of the whole."""
    found, todo = [], [(test, truth)]
    for node, holds in todo:
        if type(node) is ast.UnaryOp and type(node.op) is ast.Not:
            todo.append((node.operand, not holds))
        elif type(node) is ast.BoolOp and (type(node.op) is ast.And) == holds:
            todo += [(value, holds) for value in node.values]
        else:
            found.append((node, holds))
    return found


def asks_if_set(test: Node) -> bool:
    """Whether a test only asks if some names are true or None, as opposed to listing a value."""
    todo = [test]
    for node in todo:
        match node:
            case ast.BoolOp(values=values):
                todo += values
            case ast.UnaryOp(op=ast.Not(), operand=inner) | ast.Compare(
                left=inner, ops=[ast.Is() | ast.IsNot()], comparators=[ast.Constant(value=None)]
            ):
                todo.append(inner)
            case _ if not dotted_name(node):
                return False
    return True


def _jumps(block: list[Node]) -> bool:
    return always_leaves(block, JUMPS)


def guards_of(
    ancestry: Ancestry, node: Node, within: Node = None, leaves: Leaves = _jumps
) -> Iterator[Guard]:
    """The guards of a node that stand within another node, or the module, innermost first."""
    if node is within:
        return
    for child, parent in ancestry.climb(node):
        if isinstance(child, ast.stmt):
            yield from _before_statement(child, parent, leaves)
        elif type(parent) in _WITH_GUARDS:
            yield from _in_expression(child, parent)
        if parent is within:
            return


def is_conditional(ancestry: Ancestry, node: Node, within: Node) -> bool:
    """Whether an expression or simple statement can run without evaluating a part of it."""
    while node is not within:
        child, node = node, ancestry.parent(node)
        if node is None:
            return True
        if type(node) in _WITH_GUARDS and next(_in_expression(child, node), None):
            return True
        if type(node) is ast.Compare and child in node.comparators[1:]:
            return True
    return False


_WITH_GUARDS = {ast.BoolOp, ast.IfExp, ast.Assert, ast.comprehension, *COMPREHENSIONS}


def _in_expression(child: Node, parent: Node) -> Iterator[Guard]:
    if type(parent) is ast.BoolOp:
        for operand in _before(parent.values, child):
            yield Guard(operand, type(parent.op) is ast.And, parent)
    elif type(parent) is ast.comprehension:
        for condition in _before(parent.ifs, child) if child in parent.ifs else ():
            yield Guard(condition, True, parent)
    elif isinstance(parent, COMPREHENSIONS):
        for clause in parent.generators:
            if clause is child:
                break
            for condition in clause.iter, *clause.ifs:
                yield Guard(condition, True, clause)
    elif child is not parent.test:
        yield Guard(parent.test, child is getattr(parent, "body", None), parent)


def _before(nodes: list[Node], node: Node) -> list[Node]:
    index = bisect_left(nodes, start(node), key=start)
    return nodes[max(0, index - _NEAREST):index][::-1]


def _before_statement(statement: Node, parent: Node, leaves: Leaves) -> Iterator[Guard]:
    block = block_at(parent, start(statement))[1] if isinstance(parent, ast.stmt) else parent.body
    for earlier in _before(block, statement):
        if type(earlier) is ast.Assert:
            yield Guard(earlier.test, True, earlier, is_early_exit=True)
        elif type(earlier) is ast.If:
            for truth, other in (False, earlier.body), (True, earlier.orelse):
                if other and leaves(other):
                    yield Guard(earlier.test, truth, earlier, is_early_exit=True)
    if type(parent) is ast.If:
        yield Guard(parent.test, block is parent.body, parent)
    elif isinstance(parent, (*FOR_LOOPS, ast.While)) and block is parent.body:
        yield Guard(parent.test if isinstance(parent, ast.While) else parent.iter, True, parent)
    elif type(parent) is ast.match_case and parent.guard:
        yield Guard(parent.guard, True, parent)
