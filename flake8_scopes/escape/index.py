"""What trails need to know about a file, each answer worked out once."""

from __future__ import annotations

import ast

from ..caching import cached
from ..flow import Flow
from ..meaning.names import receiver_of
from ..symtable import Scope, Symbol
from ..symtable.flags import TYPE_SCOPES
from ..syntax import COMPREHENSIONS, DEFINITIONS, Node, is_generator, last_name, start, walk
from .forms import CALL, STREAM, Form


class Index:
    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self._module = flow.meaning.module
        self._ancestry = flow.meaning.ancestry
        scopes = self._module.table.scopes
        self.scopes = {scope.node: scope for scope in scopes if scope.kind not in TYPE_SCOPES}
        self._forms: dict[Scope, Form] = {}
        self._reads: dict[Symbol, list[ast.Name]] = {}
        self._targets: dict[Symbol, list[Node]] = {}
        self._reaching: dict[ast.Name, set[Node] | None] = {}
        self._attributes: dict[Scope, set[str] | None] = {}
        self._scopes_at: dict[Node, Scope] = {}

    def form_of(self, scope: Scope) -> Form:
        """The layers between a function or generator expression and its code."""
        if scope not in self._forms:
            if type(scope.node) is ast.GeneratorExp:
                self._forms[scope] = (STREAM,)
            else:
                is_lazy = type(scope.node) is ast.AsyncFunctionDef or is_generator(scope.node)
                self._forms[scope] = (CALL, STREAM) if is_lazy else (CALL,)
        return self._forms[scope]

    def reads_in_place(self, symbol: Symbol) -> list[ast.Name]:
        """The sorted reads that run as part of a variable's own scope."""
        if symbol not in self._reads:
            reads = self.flow.reads_in_place(symbol)
            self._reads[symbol] = sorted((r for r in reads if type(r.ctx) is ast.Load), key=start)
        return self._reads[symbol]

    def targets_of(self, symbol: Symbol) -> list[Node]:
        """The sorted nodes that give a variable a new object."""
        if symbol not in self._targets:
            nodes = (binding.node for binding in symbol.bindings if binding.gives_value)
            self._targets[symbol] = sorted(nodes, key=start)
        return self._targets[symbol]

    def targets_reaching(self, symbol: Symbol, read: ast.Name) -> set[Node] | None:
        """The nodes whose binding a read can find; None if that is unknown."""
        if read not in self._reaching:
            reach = self.flow.reach(symbol, symbol.scope, read)
            self._reaching[read] = {binding.node for binding in reach.bindings} if reach else None
        return self._reaching[read]

    def may_read(self, method: Scope, attribute: object) -> bool:
        """Whether a method names an attribute, or calls another method of its object."""
        if method not in self._attributes:
            nodes = walk(*method.node.body)
            called = [getattr(node.func, "value", None) for node in nodes if type(node) is ast.Call]
            delegates = any(last_name(node) == receiver_of(method) for node in called)
            self._attributes[method] = None if delegates else set(map(last_name, nodes))
        attributes = self._attributes[method]
        return attributes is None or attribute in attributes

    def scope_at(self, node: Node) -> Scope:
        """The scope whose code `node` is part of."""
        path, found = [], self._module
        for child, parent in self._ancestry.climb(node):
            if child in self._scopes_at:
                found = self._scopes_at[child]
                break
            path.append(child)
            if inner := self._entered(child, parent):
                found = inner
                break
        self._scopes_at.update(dict.fromkeys(path, found))
        return found

    def _entered(self, child: Node, parent: Node) -> Scope | None:
        """The scope of `child`, if it is not that of `parent`."""
        if type(parent) is ast.comprehension and child is parent.iter:
            comprehension = self._ancestry.parent(parent)
            is_first = comprehension.generators[0] is parent
            return self.scopes[comprehension].outer if is_first else None
        if type(child) is ast.arg:
            return self.scopes[self._ancestry.parent(parent)]
        is_body = isinstance(parent, DEFINITIONS) and isinstance(child, ast.stmt)
        is_body = is_body or (type(parent) is ast.Lambda and child is parent.body)
        return self.scopes.get(parent) if is_body or isinstance(parent, COMPREHENSIONS) else None

    @cached
    def mentions(self) -> dict[str, list[Node]]:
        """Every name, attribute and keyword (as `name=`) in the file, by its last word."""
        found: dict[str, list[Node]] = {}
        for node in ast.walk(self._module.node):
            word = f"{node.arg}=" if type(node) is ast.keyword else last_name(node)
            found.setdefault(word, []).append(node)
        return found

    @cached
    def imports(self) -> set[str]:
        """The modules that the file imports anywhere, as `a` and `a.b` for `a.b.c`."""
        found = set()
        for scope in self._module.table.scopes:
            for name in set(scope.definitions):
                for binding in scope.symbol(name).bindings:
                    is_plain = type(binding.owner) is ast.Import
                    parts = (binding.node.name if is_plain else binding.imported).split(".")
                    found.update([parts[0], ".".join(parts[:2])])
        return found
