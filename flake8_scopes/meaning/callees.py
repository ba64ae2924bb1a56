"""What a call refers to: the one resolver from an expression to its callee."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import NamedTuple

from ..caching import cached
from ..symtable import BindingKind, Scope, Symbol
from ..symtable.flags import CLASS, FUNCTION
from ..syntax import FUNCTIONS, Node, last_name
from .names import constant_value, qualified_name, receiver_of, variable_of

# A longer lineage is cut off, so that a chain of subclasses takes linear time.
_MAX_ANCESTORS = 30
_BUILTIN_TYPES = (str, dict, list, set)


class Callee(NamedTuple):
    word: str  # `c` for `a.b.c(...)`
    qualified: str  # its dotted name if it is imported or built in, else empty
    function: Scope | None  # its body if this file has it; for a class, that of `__init__`


class Callees:
    """Finds the functions and classes of this file that an expression refers to."""

    def __init__(self, module: Scope) -> None:
        self._table = module.table

    @cached
    def _scopes(self) -> dict[Node, Scope]:
        scopes = self._table.scopes
        return {scope.node: scope for scope in scopes if scope.kind in (FUNCTION, CLASS)}

    @cached
    def _methods(self) -> dict[str, list[Scope]]:
        found: dict[str, list[Scope]] = {}
        for scope in self._table.scopes:
            if scope.kind is FUNCTION and scope.outer.kind is CLASS:
                found.setdefault(scope.name, []).append(scope)
        return found

    def resolve(self, scope: Scope, node: Node) -> Callee:
        """What runs when `node`, an expression in `scope`, is called."""
        return Callee(last_name(node), qualified_name(scope, node), self._function(scope, node))

    def applied(self, scope: Scope, node: Node) -> Callee:
        """Like `resolve`, but for `factory(...)` it is the function that the factory returns."""
        if type(node) is not ast.Call:
            return self.resolve(scope, node)
        word, qualified, factory = self.resolve(scope, node.func)
        last = factory.node.body[-1] if factory else None
        made = self._function(factory, last.value) if factory and type(last) is ast.Return else None
        return Callee(word, qualified, made)

    def namesake(self, node: Node) -> Scope | None:
        """A guess for `unknown.name`: the file's only method of that name."""
        if type(node) is not ast.Attribute or any(hasattr(t, node.attr) for t in _BUILTIN_TYPES):
            return None
        methods = self._methods.get(node.attr, ())
        return methods[0] if len(methods) == 1 else None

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
                is_new = parent not in seen
                if parent and parent.kind is CLASS and is_new and len(seen) <= _MAX_ANCESTORS:
                    found.append(parent)
                    seen.add(parent)

    def method(self, class_: Scope, name: str) -> Scope | None:
        holder = next((base for base in self.lineage(class_) if name in base.writes), None)
        return holder and self._last_definition(holder.symbol(name))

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

    def _function(self, scope: Scope, node: Node) -> Scope | None:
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
