"""What kind of value a binding gives, where the source leaves no doubt."""

from __future__ import annotations

import ast
import types

from ..known.values import DATA_TYPES, LOOKUPS_WITH_DEFAULT, PICKERS, RESULT_TYPES
from ..symtable import Binding, BindingKind, Scope
from ..syntax import FOR_LOOPS, UNKNOWN, Node, is_name, last_name, scalar
from .names import variable_of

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


def data_type(scope: Scope, binding: Binding) -> type | None:
    """Like `literal_type`, but also knows what builtins give, and a parameter's annotation."""
    if type(binding.node) is ast.arg:
        annotation = binding.node.annotation
        generic = annotation.value if type(annotation) is ast.Subscript else annotation
        return DATA_TYPES.get(generic.id) if type(generic) is ast.Name else None
    match binding.value:
        case ast.Call(func=ast.Name(id=callee)) if callee in RESULT_TYPES:
            if callee in PICKERS and binding.name not in PICKERS:
                return None  # it may pick one of some functions
            others = variable_of(scope, callee).bindings  # `max = max(...)` calls the builtin
            return None if others and others[0] != binding else RESULT_TYPES[callee]
    return literal_type(binding)


def lookup_default(value: Node) -> Node | None:
    """The `False` of `options.get(key, False)`."""
    is_lookup = type(value) is ast.Call and last_name(value.func) in LOOKUPS_WITH_DEFAULT
    return value.args[1] if is_lookup and len(value.args) == 2 else None


def is_none(binding: Binding) -> bool:
    return scalar(binding.value) is None


def is_placeholder(binding: Binding) -> bool:
    """Whether it gives a constant or an empty display, which only stands in for a later value."""
    value = binding.value
    return scalar(value) is not UNKNOWN or getattr(value, "elts", getattr(value, "keys", 1)) == []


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
