"""The subject of a test: an expression as text, so that two that are written alike match."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from .. import known
from ..symtable import Scope
from ..syntax import Node, children, dotted_name, scalar
from .names import qualified_name

_MAX_NODES = 100
_NO_SUBJECTS = {
    ast.Lambda, ast.Dict, ast.DictComp, ast.JoinedStr, ast.NamedExpr, ast.Await, ast.Yield,
    ast.YieldFrom,
}


class Subject:
    __slots__ = ("text", "parts", "is_volatile")

    def __init__(self, text: str, parts: frozenset[str], is_volatile: bool) -> None:
        self.text = text
        self.parts = parts
        self.is_volatile = is_volatile


def is_pure(scope: Scope, call: ast.Call) -> bool:
    if type(call.func) is ast.Attribute:
        return call.func.attr in known.PURE_METHODS
    return qualified_name(scope, call.func) in known.PURE_FUNCTIONS


def describe(scope: Scope, expression: Node) -> Subject | None:
    """None for an expression that is too large, or of a kind that is not worth matching."""
    if type(expression) is ast.NamedExpr:
        expression = expression.target
    if type(expression) is ast.Name:
        return Subject(expression.id, frozenset([expression.id]), False)
    if remainder := _remainder(expression):
        return remainder
    words: list[str] = []
    stack, is_volatile = [expression], False
    parts: set[str] = set()
    while stack:
        node = stack.pop()
        kind = type(node)
        if kind in _NO_SUBJECTS or len(words) > _MAX_NODES:
            return None
        if kind is ast.Constant:
            words.append(hex(node.value) if type(node.value) is int else repr(node.value))
        elif key := dotted_name(node):
            words.append(key)
            parts.update(_prefixes(key))
        else:
            below = children(node)
            stack += below
            words.append(f"{kind.__name__}({_label(node)})/{len(below)}")
            is_volatile = is_volatile or (kind is ast.Call and not is_pure(scope, node))
    return Subject(" ".join(words), frozenset(parts), is_volatile)


def _prefixes(key: str) -> Iterator[str]:
    while key:
        yield key
        key = key.rpartition(".")[0]


def _label(node: Node) -> object:
    if type(node) is ast.Slice:
        return not node.lower, not node.upper
    if operators := getattr(node, "ops", None) or hasattr(node, "op") and [node.op]:
        return [type(op).__name__ for op in operators]
    return getattr(node, "attr", None) or getattr(node, "arg", "")


def _remainder(node: Node) -> Subject | None:
    """`step % n` is spelled as it stands, so that `step = 0` can settle it."""
    if type(node) is ast.BinOp and type(node.op) is ast.Mod and type(node.left) is ast.Name:
        name, number = node.left.id, scalar(node.right)
        if type(number) is int and 0 < number < 2**64:
            return Subject(f"{name} % {number}", frozenset([name]), False)
        if divisor := dotted_name(node.right):
            return Subject(f"{name} % {divisor}", frozenset([name, *_prefixes(divisor)]), False)
    return None
