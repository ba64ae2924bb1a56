"""The attribute that a method's local could have been meant as."""

from __future__ import annotations

import ast
from typing import NamedTuple

from ..facts import Facts
from ..meaning.names import receiver_of
from ..repairs import Qualify
from ..symtable import BindingKind, Scope, Symbol
from ..symtable.flags import FUNCTION
from ..syntax import Node, is_name, start, walk
from .owners import class_path, member_around, receiver_for
from .usage import uses_last_value

_ASSIGNMENTS = {BindingKind.ASSIGNMENT, BindingKind.AUGMENTED}


class Attribute(NamedTuple):
    origin: Node  # where the class has it
    owner: str  # what to write before the name
    repair: Qualify | None  # None if the local has a use of its own as well


def attribute_for(facts: Facts, local: Symbol) -> Attribute | None:
    method = member_around(local.scope)
    is_assigned = bool(local.kinds) and local.kinds <= _ASSIGNMENTS
    if not method or local.scope.kind is not FUNCTION or not is_assigned:
        return None
    class_, name = method.outer, local.bindings[0].name
    origin = facts.once(_attributes, class_).get(name)
    if origin is None or name in facts.once(_attributes_set, method):
        return None  # a method that sets the attribute too knows the difference
    owner = receiver_for(method, local.scope)
    is_shared = class_.owns(local.name)
    # Through `self`, a constructor would start each count anew.
    counts_instances = method.name == "__init__" and local.has(BindingKind.AUGMENTED)
    if is_shared and (not owner or counts_instances):
        owner = class_path(class_, local.scope)
    elif owner != "self" and not (owner == "cls" and (is_shared or is_name(origin.value, "cls"))):
        return None
    if not owner:
        return None
    is_copied = not local.has(BindingKind.AUGMENTED) and uses_last_value(local)
    if is_copied or any(reader is not local.scope for reader in local.readers):
        return Attribute(origin, owner, None)
    names = [*local.reads, *(binding.node for binding in local.bindings)]
    return Attribute(origin, owner, Qualify(names, owner))


def _attributes_set(facts: Facts, method: Scope) -> set[str]:
    nodes = walk(*method.node.body) if method.kind is FUNCTION else []
    return {
        node.attr for node in nodes if type(node) is ast.Attribute and type(node.ctx) is ast.Store
    }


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
            body = method.node.body if method.kind is FUNCTION else [method.node.body]
            nodes, reads = walk(*body), set(method.loads_of({receiver}))
            called = {node.func for node in nodes if type(node) is ast.Call}
            uses = [node for node in nodes if type(node) is ast.Attribute and node.value in reads]
            for node in sorted(uses, key=start):
                if type(node.ctx) is ast.Store:
                    found.setdefault(node.attr, node)
                elif node not in called and node.attr not in definitions:
                    read.setdefault(node.attr, node)
    return read | found
