"""How code inside a class can name that class, its instance, and their attributes."""

from __future__ import annotations

import ast
from types import FunctionType

from ..facts import Facts
from ..meaning.names import receiver_of
from ..meaning.values import member_type
from ..repairs import Qualify
from ..symtable import BindingKind, Scope, Symbol
from ..symtable.flags import CLASS, FUNCTION, LAMBDA
from ..symtable.mangling import is_private
from ..syntax import Node, contains, is_name, last_name, positional
from .misfits import is_called

_RECEIVERS = ("self", "cls")
_SAMPLE = 50


def class_path(class_: Scope, reader: Scope) -> str:
    """Such as `Outer.Inner`. Empty if the name means something else to the reader."""
    classes = [class_]
    while classes[0].outer.kind is CLASS:
        classes.insert(0, classes[0].outer)
    names = [each.name for each in classes]
    root = reader.find(names[0])
    is_visible = root and root.scope is classes[0].outer and root.kinds == {BindingKind.CLASS}
    return ".".join(names) if is_visible and not any(map(is_private, names)) else ""


def member_around(reader: Scope) -> Scope | None:
    """The method, lambda or other scope, written directly in a class, that holds `reader`."""
    return next((scope for scope in reader.outwards() if scope.outer.kind is CLASS), None)


def receiver_for(method: Scope, reader: Scope) -> str:
    """The method's first parameter, if it still is the instance or class to the reader."""
    receiver = receiver_of(method)
    if not receiver or "staticmethod" in map(last_name, getattr(method.node, "decorator_list", ())):
        return ""
    variable = reader.find(receiver)
    is_intact = variable and variable.scope is method and len(variable.all_bindings) == 1
    return receiver if is_intact else ""


def attribute_advice(
    facts: Facts, attribute: Symbol, reader: Scope, read: ast.Name
) -> tuple[str, Qualify | None]:
    """How to make a bare name find a class's attribute."""
    owner = _owner_for(facts, attribute, reader, read)
    if not owner:
        return "define it outside the class", None
    if owner != "self" and _lacks_instance(facts, attribute, read):
        return "call it on an instance", None
    advice = f"write '{owner}.{read.id}'"
    if contains(attribute.bindings[-1].node, read):  # a method may wrap a function of its name
        return f"{advice}, or import it", None
    frame = next(scope for scope in reader.outwards() if not scope.is_eager_comprehension)
    reads = facts.once(_global_reads, frame)[attribute.name]
    is_alike = all(_owner_for(facts, attribute, *pair) == owner for pair in reads[:_SAMPLE])
    return advice, Qualify([each for _, each in reads], owner) if is_alike else None


def _lacks_instance(facts: Facts, attribute: Symbol, read: ast.Name) -> bool:
    """Whether a call of a plain method has no argument to spare for `self`."""
    last, call = attribute.bindings[-1], facts.ancestry.call_of(read)
    if not call or member_type(last) is not FunctionType or ast.Starred in map(type, call.args):
        return False
    names = [parameter.arg for parameter in positional(last.node.args)]
    required = len(names) - len(last.node.args.defaults)
    return names[:1] == ["self"] and len(call.args) + len(call.keywords) < required


def _global_reads(facts: Facts, frame: Scope) -> dict[str, list[tuple[Scope, ast.Name]]]:
    """By name, those of a scope and its comprehensions, which share one report."""
    found: dict[str, list[tuple[Scope, ast.Name]]] = {}
    scopes = [frame]
    for scope in scopes:
        scopes += [child for child in scope.children if child.is_eager_comprehension]
        for name, reads in scope.reads.items():
            if scope.owner_of(name) is facts.module:
                found.setdefault(name, []).extend((scope, read) for read in reads)
    return found


def _owner_for(facts: Facts, attribute: Symbol, reader: Scope, read: ast.Name) -> str:
    """What to write before a bare name so that it finds a class's attribute; empty if nothing."""
    class_, last = attribute.scope, attribute.bindings[-1]
    inner = [scope for scope in reader.outwards() if class_.encloses(scope) and scope is not class_]
    functions = [scope for scope in inner if scope.kind in (FUNCTION, LAMBDA)]
    if not functions or last.kind is BindingKind.DELETION:
        return ""
    method = functions[-1]
    if any(is_called(facts, use) for use in class_.symbol(method.name).reads[:_SAMPLE]):
        return ""  # it runs before the class exists
    receiver = receiver_for(method, reader) if method.outer is class_ else ""
    if last.kind is BindingKind.ANNOTATION or member_type(last) is property:
        return receiver if receiver == "self" else ""
    if receiver in _RECEIVERS and not _must_stay_unbound(facts, attribute, read, receiver):
        return receiver
    return class_path(class_, reader)


def _must_stay_unbound(facts: Facts, attribute: Symbol, read: ast.Name, receiver: str) -> bool:
    """Whether the attribute is a function to which `self.name` would add one argument too many."""
    last = attribute.bindings[-1]
    function: Node = last.node if last.kind is BindingKind.FUNCTION else last.value
    if not hasattr(function, "args") or type(function) is ast.Call:
        return False
    if member_type(last) in (staticmethod, classmethod):
        return False
    first = [parameter.arg for parameter in positional(function.args)[:1]]
    call = facts.ancestry.call_of(read)
    return first != ["self"] or bool(call and call.args and is_name(call.args[0], receiver))
