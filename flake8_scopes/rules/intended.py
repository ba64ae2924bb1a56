"""What a function's local was probably meant to be, and the repair that says so."""

from __future__ import annotations

import ast

from ..facts import Facts
from ..meaning.names import receiver_of
from ..repairs import Declare, Qualify
from ..symtable import BindingKind, Scope, Symbol
from ..symtable.flags import FUNCTION, MODULE
from ..syntax import Node
from .outer import hidden_variable

_DEFINITIONS = {
    BindingKind.IMPORT, BindingKind.FUNCTION, BindingKind.CLASS, BindingKind.TYPE_ALIAS,
    BindingKind.TYPE_PARAMETER,
}


def declaration(facts: Facts, local: Symbol) -> Declare | None:
    """The `global` or `nonlocal` that is legal here and names a variable that could be meant."""
    outer = hidden_variable(facts, local)
    if not outer or local.scope.kind is not FUNCTION or local.has(BindingKind.PARAMETER):
        return None
    if outer.kinds and outer.kinds <= _DEFINITIONS:
        return None
    keyword = "global" if outer.scope.kind is MODULE else "nonlocal"
    return Declare(local.scope, keyword, local.bindings[0].name)


def declaration_advice(repair: Declare) -> str:
    """Such as: add 'global size'. A declared name cannot also be annotated."""
    function = repair.function
    is_annotated = any(
        type(owner) is ast.AnnAssign for _, owner in function.writes[function.mangle(repair.name)]
    )
    return f"add '{repair.keyword} {repair.name}'{' and drop the annotation' * is_annotated}"


def attribute(facts: Facts, local: Symbol) -> tuple[Node, Qualify] | None:
    """Where a method's class has an attribute named like the local, and the repair to use it."""
    receiver = receiver_of(local.scope)
    if receiver not in ("self", "cls") or local.has(BindingKind.PARAMETER):
        return None
    origin = facts.once(_attributes, local.scope.outer).get(local.bindings[0].name)
    names = [*local.reads, *(binding.node for binding in local.bindings)]
    if origin is None or any(type(node) is not ast.Name for node in names):
        return None
    return origin, Qualify(names, str(receiver))


def _attributes(facts: Facts, class_: Scope) -> dict[str, Node]:
    """The first place that sets each data attribute of a class, or else that reads it."""
    found: dict[str, Node] = {}
    read: dict[str, Node] = {}
    definitions = set(class_.definitions)
    for name in class_.writes:
        first = class_.symbol(name).bindings[0]
        if name not in definitions:
            found[first.name] = first.node
    for method in class_.children:
        if receiver := receiver_of(method):
            for node in map(facts.ancestry.parent, method.symbol(receiver).reads):
                if type(node) is not ast.Attribute:
                    continue
                if type(node.ctx) is ast.Store:
                    found.setdefault(node.attr, node)
                elif not facts.ancestry.call_of(node) and node.attr not in definitions:
                    read.setdefault(node.attr, node)
    return read | found
