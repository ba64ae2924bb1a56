"""What a name stands for, where the file leaves no doubt: an import, a constant, a function."""

from __future__ import annotations

import ast
import builtins
import sys
from collections.abc import Iterator

from ..symtable import BindingKind, Scope, Symbol
from ..symtable.flags import CLASS, FUNCTION, LAMBDA
from ..syntax import FUNCTIONS, Node, dotted_name, positional


def variable_of(scope: Scope, written: str) -> Symbol:
    """The variable behind a name that `scope` mentions; the module's if no scope has one."""
    name = scope.mangle(written)
    return scope.owner_of(name).symbol(name)


def qualified_name(scope: Scope, node: Node) -> str:
    """`sys.exit` for `exit` after `from sys import exit`; a builtin keeps its bare name.

    Empty if the expression starts with a variable that no import binds.
    """
    root, dot, rest = dotted_name(node).partition(".")
    if not root:
        return ""
    variable = variable_of(scope, root)
    if variable.bindings:
        if not variable.has(BindingKind.IMPORT):
            return ""
        root = next(binding.imported for binding in variable.bindings if binding.imported)
    name = f"{root}{dot}{rest}".removeprefix("builtins.")
    return name.replace("typing_extensions.", "typing.")


def is_standard(qualified: str) -> bool:
    """Whether a qualified name is a builtin or comes from the standard library."""
    module, dot, _ = qualified.partition(".")
    return module in sys.stdlib_module_names if dot else hasattr(builtins, module)


def constant_value(scope: Scope, node: Node) -> Node:
    """The expression behind a name that is assigned once; otherwise `node` itself."""
    bindings = variable_of(scope, node.id).all_bindings if type(node) is ast.Name else []
    return (len(bindings) == 1 and bindings[0].value) or node


def receiver_of(function: Scope) -> str | None:
    """The name of a method's first parameter."""
    is_method = function.kind in (FUNCTION, LAMBDA) and function.outer.kind is CLASS
    first = positional(function.node.args)[:1] if is_method else []
    return first[0].arg if first else None


class Definitions:
    """Finds the functions and classes of this file that an expression refers to."""

    def __init__(self, module: Scope) -> None:
        self._scopes = {
            scope.node: scope
            for scope in module.table.scopes if scope.kind is FUNCTION or scope.kind is CLASS
        }
        self._methods: dict[str, list[Scope]] = {}
        for scope in self._scopes.values():
            if scope.kind is FUNCTION and scope.outer.kind is CLASS:
                self._methods.setdefault(scope.name, []).append(scope)

    def scope_of(self, definition: Node) -> Scope | None:
        return self._scopes.get(definition)

    def named(self, scope: Scope, node: Node) -> Scope | None:
        """The function or class that a bare name stands for."""
        if type(node) is not ast.Name:
            return None
        return self._last_definition(variable_of(scope, node.id))

    def lineage(self, class_: Scope) -> Iterator[Scope]:
        """A class and those of its ancestors that this file defines."""
        found, seen = [class_], {class_}
        for current in found:
            yield current
            for base in current.node.bases:
                generic = base.value if type(base) is ast.Subscript else base
                parent = self.named(current.parent or current, generic)
                if parent and parent.kind is CLASS and parent not in seen:
                    found.append(parent)
                    seen.add(parent)

    def method(self, class_: Scope, name: str) -> Scope | None:
        holder = next((base for base in self.lineage(class_) if name in base.writes), None)
        return holder and self._last_definition(holder.symbol(name))

    def methods_named(self, name: str) -> list[Scope]:
        return self._methods.get(name, [])

    def class_of(self, scope: Scope, receiver: Node) -> Scope | None:
        """The class behind `self`, `cls`, a class's name, or a variable assigned `Class(...)`."""
        if type(receiver) is ast.Name:
            owner = variable_of(scope, receiver.id).scope
            if receiver.id == receiver_of(owner):
                return owner.outer
            value = constant_value(scope, receiver)
            if value is not receiver:
                scope, receiver = owner, value
        found = self.named(scope, receiver.func if type(receiver) is ast.Call else receiver)
        return found if found and found.kind is CLASS else None

    def callee(self, scope: Scope, node: Node) -> Scope | None:
        """The function whose body runs when `node` is called."""
        if type(node) is ast.Attribute:
            class_ = self.class_of(scope, node.value)
            found = class_ and self.method(class_, scope.mangle(node.attr))
        else:
            found = self.named(scope, node)
        if found and found.kind is CLASS:
            found = self.method(found, "__init__")
        return found if found and isinstance(found.node, FUNCTIONS) else None

    def _last_definition(self, variable: Symbol) -> Scope | None:
        """Overloads and version branches define a name several times; the last stands for all."""
        if variable.kinds and variable.kinds <= {BindingKind.FUNCTION, BindingKind.CLASS}:
            return self._scopes.get(variable.bindings[-1].node)
        return None
