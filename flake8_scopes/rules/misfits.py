"""Why a value cannot do what the code around a read asks of it."""

from __future__ import annotations

import ast
import builtins
import types

from ..facts import Facts
from ..known.classes import CLASS_TESTS, DATA_TAKERS
from ..meaning.names import qualified_name
from ..meaning.values import member_type
from ..symtable import Binding, BindingKind, Scope, Symbol
from ..syntax import Node, contains, dotted_name, is_name, last_name, string_value, walk

_FUNCTIONS = (types.FunctionType, staticmethod, classmethod)
_IN_TYPES = (ast.Subscript, ast.BinOp, ast.Tuple, ast.List, ast.Starred, ast.Attribute)
_ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
_SAMPLE = 20


def misfit(facts: Facts, binding: Binding, read: ast.Name) -> str:
    """What goes wrong if `read` finds the value of `binding`; empty if it may be fine."""
    kind = member_type(binding)
    parent = facts.ancestry.parent(read)
    is_field = type(binding.owner) is ast.AnnAssign and facts.once(_is_own_instance, binding)
    if not kind and not is_field and binding.kind is not BindingKind.FUNCTION:
        return ""
    if kind and type(parent) is ast.Attribute:
        if type(parent.ctx) is ast.Load and not _may_have(facts, binding, kind, parent.attr):
            return f"'.{parent.attr}' raises AttributeError"
    elif kind and is_called(facts, read) and "__call__" not in vars(kind):
        return "this call raises TypeError"
    elif kind and _is_subscripted(parent, read) and not hasattr(kind, "__getitem__"):
        return "this subscript raises TypeError"
    if is_field or type(parent) is not ast.Attribute:
        if is_type(facts, read) and (is_field or not _can_be_alias(binding, kind)):
            return "this is no type"
    return ""


def cannot_serve(facts: Facts, variable: Symbol, read: ast.Name) -> bool:
    """Whether none of a variable's values can do what the code around `read` asks."""
    values = [binding for binding in variable.all_bindings[:_SAMPLE] if binding.gives_value]
    return bool(values) and all(misfit(facts, binding, read) for binding in values)


def builtin_cannot_serve(facts: Facts, scope: Scope, read: ast.Name) -> bool:
    """Whether the code around `read` needs data, or something else that the builtin is not."""
    if not hasattr(builtins, read.id):
        return False
    builtin = getattr(builtins, read.id)
    if is_type(facts, read):
        return not isinstance(builtin, type)
    match parent := facts.ancestry.parent(read):
        case ast.Attribute(attr=attribute):
            return not hasattr(builtin, attribute)
        case ast.Subscript() if parent.value is read:
            return builtin is not type and not hasattr(builtin, "__class_getitem__")
        case ast.BinOp(op=operator):
            return type(operator) is not ast.BitOr
        case ast.Compare(left=left, ops=[operator, *_]):
            is_container = type(operator) in (ast.In, ast.NotIn) and left is not read
            return is_container or type(operator) in _ORDERINGS
        case ast.Call(func=callee):
            return callee is not read and qualified_name(scope, callee) in DATA_TAKERS
    return type(parent) in (ast.FormattedValue, ast.Slice, ast.UnaryOp, ast.comprehension)


def is_called(facts: Facts, read: ast.Name) -> bool:
    decorators = getattr(facts.ancestry.parent(read), "decorator_list", ())
    return facts.ancestry.call_of(read) is not None or read in decorators


def is_type(facts: Facts, read: ast.Name) -> bool:
    """Whether the read stands for a type: in an annotation, a base list or `isinstance`."""
    child: Node = read
    while True:
        parent = facts.ancestry.parent(child)
        if child is getattr(parent, "annotation", getattr(parent, "returns", None)):
            return True
        match parent:
            case ast.ClassDef(bases=bases):
                return read in bases
            case ast.Call(func=callee, args=[_, classes]) if last_name(callee) in CLASS_TESTS:
                return read is classes or read in getattr(classes, "elts", ())
            case ast.Subscript(value=form, slice=arguments) if child is arguments:
                first = getattr(arguments, "elts", [arguments])[0]
                if last_name(form) == "Literal":
                    return False
                if last_name(form) == "Annotated" and not contains(first, read):
                    return False
        if type(parent) not in _IN_TYPES:
            return type(parent).__name__ == "TypeAlias"
        child = parent


def _is_subscripted(parent: Node, read: ast.Name) -> bool:
    return type(parent) is ast.Subscript and parent.value is read


def _is_own_instance(facts: Facts, field: Binding) -> bool:
    """`date: date = ...`: whatever the value, it is meant to be a date and not the type."""
    annotation, name = field.owner.annotation, field.name
    if not field.value or is_name(field.value, name):
        return False
    head = annotation.value if type(annotation) is ast.Subscript else annotation
    if last_name(head) in ("type", "Type") and not is_name(head, name):
        return False
    return any(is_name(node, name) for node in walk(annotation))


def _can_be_alias(binding: Binding, kind: type | None) -> bool:
    """A tuple may list classes, and a string or None under a type's name may stand for one."""
    if kind is tuple or kind is list:
        return type(next(iter(getattr(binding.value, "elts", ())), None)) is not ast.Constant
    if kind not in (str, type(None)):
        return False
    annotation = getattr(binding.owner, "annotation", None)
    return last_name(annotation) == "TypeAlias" or (not annotation and binding.name[:1].isupper())


def _may_have(facts: Facts, binding: Binding, kind: type, attribute: str) -> bool:
    if hasattr(kind, attribute) or (kind in _FUNCTIONS and attribute.startswith("__")):
        return True
    if kind is property:
        # Other decorators with `property` in their name have methods of their own.
        return dotted_name(binding.node.decorator_list[0]) != "property"
    around = facts.ancestry.parent(binding.node)
    return kind in _FUNCTIONS and attribute in facts.once(_attributes_set_in, around)


def _attributes_set_in(facts: Facts, block: Node) -> set[str | None]:
    """Functions take new attributes, by assignment or through `setattr`."""
    return {
        node.attr if type(node) is ast.Attribute and type(node.ctx) is ast.Store
        else string_value(node)
        for node in walk(*block.body, *getattr(block, "orelse", ()))
    }
