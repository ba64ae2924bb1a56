"""How the tests with which code picks entries of a mapping come out for a given key."""

from __future__ import annotations

import ast

from ..syntax import Node, is_name, last_name, literal

_MAX_DEPTH = 10


def key_and_value(target: Node) -> list[str]:
    return [*map(last_name, getattr(target, "elts", [target])), "", ""][:2]


def outcome_for(text: str, test: Node, target: Node, depth: int = _MAX_DEPTH) -> bool | None:
    """How a filter on `for key, value in ...` comes out for one key whose value is no callable.

    None if unknown.
    """
    key, value = key_and_value(target)
    match test:
        case ast.UnaryOp(op=ast.Not(), operand=inner) if depth:
            outcome = outcome_for(text, inner, target, depth - 1)
            return None if outcome is None else not outcome
        case ast.BoolOp(op=op, values=values) if depth:
            outcomes = {outcome_for(text, each, target, depth - 1) for each in values}
            deciding = isinstance(op, ast.Or)
            return deciding if deciding in outcomes else None if None in outcomes else not deciding
        case ast.Call(func=ast.Name(id="callable"), args=[argument]) if is_name(argument, value):
            return False
        case ast.Call(func=ast.Attribute(value=receiver, attr=method)) if is_name(receiver, key):
            affix = literal(test.args[0]) if test.args else ()
            affixes = affix if type(affix) is tuple else (affix,)
            if method in ("startswith", "endswith") and all(type(each) is str for each in affixes):
                return bool(getattr(text, method)(affixes))
            return text.isupper() if method == "isupper" else None
        case ast.Compare(left=left, ops=[op], comparators=[right]):
            part, other = _part_of(text, left, key), literal(right)
            if part and isinstance(op, (ast.Eq, ast.NotEq)) and type(other) is str:
                return (part == other) == isinstance(op, ast.Eq)
            if part and isinstance(op, (ast.In, ast.NotIn)) and type(other) is tuple:
                return (part in other) == isinstance(op, ast.In)
    return None


def _part_of(text: str, node: Node, key: str) -> str:
    """The value of `key`, `key[0]` or `key[:2]`; empty for anything else."""
    match node.slice if type(node) is ast.Subscript and is_name(node.value, key) else None:
        case ast.Constant(value=0):
            return text[0]
        case ast.Slice(lower=None, upper=ast.Constant(value=int(stop)), step=None):
            return text[:stop]
    return text if is_name(node, key) else ""
