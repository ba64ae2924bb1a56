"""The small changes that can be made to a module, each of which should break it."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from flake8_scopes.syntax import FUNCTIONS, Node

_OPPOSITES = [
    (ast.Eq, ast.NotEq), (ast.Is, ast.IsNot), (ast.In, ast.NotIn), (ast.Lt, ast.LtE),
    (ast.Gt, ast.GtE), (ast.And, ast.Or),
]
_SWAPS = {old: new for pair in _OPPOSITES for old, new in (pair, pair[::-1])}
_DROPPABLE = (ast.Expr, ast.AugAssign, ast.Break, ast.Continue, ast.Delete)


class Mutation(NamedTuple):
    old: Node
    new: Node

    def __str__(self) -> str:
        return f"{ast.unparse(self.old)}  ->  {ast.unparse(self.new)}"


def mutations(tree: ast.Module) -> Iterator[Mutation]:
    """Those within function bodies. Texts and the limits at the top of a module are left alone."""
    functions = [node for node in ast.walk(tree) if isinstance(node, FUNCTIONS)]
    results = {function.body[-1] for function in functions}
    nodes = (node for function in functions for top in function.body for node in ast.walk(top))
    for node in dict.fromkeys(nodes):
        yield from _changes(node)
        if _can_be_dropped(node) or (type(node) is ast.Return and node not in results):
            yield Mutation(node, ast.Pass())


def _changes(node: Node) -> Iterator[Mutation]:
    match node:
        case ast.Compare(left=left, ops=ops, comparators=rights):
            for index, op in enumerate(ops):
                swapped = [*ops[:index], _SWAPS[type(op)](), *ops[index + 1:]]
                yield Mutation(node, ast.Compare(left, swapped, rights))  # type: ignore[arg-type]
        case ast.BoolOp(op=boolean, values=values):
            opposite: Node = _SWAPS[type(boolean)]()
            yield Mutation(node, ast.BoolOp(opposite, values))
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            yield Mutation(node, operand)
        case ast.If(test=test) | ast.IfExp(test=test):
            if type(test) not in (ast.UnaryOp, ast.Compare):
                yield Mutation(test, ast.UnaryOp(ast.Not(), test))
        case ast.Constant(value=bool(truth)):
            yield Mutation(node, ast.Constant(not truth))
        case ast.Constant(value=int(number)):
            yield Mutation(node, ast.Constant(number + 1))


def _can_be_dropped(node: Node) -> bool:
    """Not a docstring, nor the assignment of a variable, which any run at all would miss."""
    if type(node) is ast.Assign:
        return type(node.targets[0]) in (ast.Attribute, ast.Subscript)
    return isinstance(node, _DROPPABLE) and not (
        type(node) is ast.Expr and type(node.value) is ast.Constant
    )


def mutated(source: str, index: int) -> str:
    """The source with one of its mutations made."""
    tree = ast.parse(source)
    old, new = list(mutations(tree))[index]

    class Replace(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> Node:
            return new if node is old else self.generic_visit(node)

    return ast.unparse(Replace().visit(tree))
