"""What kind of value a binding gives, where the source leaves no doubt."""

from __future__ import annotations

import ast
import types

from ..symtable import Binding, BindingKind
from ..syntax import FOR_LOOPS, Node, is_name, last_name

_TYPES: dict[type, type] = {
    ast.JoinedStr: str, ast.List: list, ast.ListComp: list, ast.Tuple: tuple, ast.Set: set,
    ast.SetComp: set, ast.Dict: dict, ast.DictComp: dict, ast.GeneratorExp: types.GeneratorType,
}
_PROPERTY_MAKERS = {"property", "cached_property", "setter", "getter", "deleter"}


def type_of_expression(node: Node) -> type | None:
    if type(node) is ast.UnaryOp and type(node.operand) is ast.Constant:
        node = node.operand
    return type(node.value) if type(node) is ast.Constant else _TYPES.get(type(node))


def literal_type(binding: Binding) -> type | None:
    """The type of a literal, display or f-string, or of the target of a loop over `range()`."""
    owner = binding.owner
    if isinstance(owner, FOR_LOOPS) and binding.node is owner.target:
        return int if type(owner.iter) is ast.Call and is_name(owner.iter.func, "range") else None
    return type_of_expression(binding.value)


def member_type(binding: Binding) -> type | None:
    """Like `literal_type`, but also knows functions and properties."""
    if binding.kind is not BindingKind.FUNCTION:
        return literal_type(binding)
    decorators = [last_name(node) for node in binding.node.decorator_list]
    if not decorators or decorators[0] in ("abstractmethod", "overload", "override"):
        return types.FunctionType if len(decorators) < 2 else None
    if decorators[0] in _PROPERTY_MAKERS:
        return property
    return {"classmethod": classmethod, "staticmethod": staticmethod}.get(decorators[0])


def describe_type(kind: type) -> str:
    if kind is type(None):
        return "None"
    return f"{'an' if kind.__name__[0] in 'aeiou' else 'a'} {kind.__name__}"
