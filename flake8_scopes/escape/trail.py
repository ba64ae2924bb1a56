"""The values that hold one closure within one region, and the ways out that they take."""

from __future__ import annotations

import ast
from collections.abc import Callable

from ..caching import cached
from ..flow import Flow
from ..meaning.names import variable_of
from ..symtable import BindingKind, Scope, Symbol
from ..symtable.flags import TYPE_SCOPES
from ..syntax import COMPREHENSIONS, DEFINITIONS, Node, is_generator, last_name, start
from .answers import Escape, Route
from .forms import CALL, STREAM, Form
from .regions import Region

# Past one of these limits, the trail ends in a doubt.
_MAX_HOLDERS = 150
_MAX_LAYERS = 6
_MAX_NESTING = 5

Holder = tuple[Node, Form]


class Trail:
    def __init__(self, tracker: Tracker, region: Region) -> None:
        self.tracker = tracker
        self.meaning = tracker.flow.meaning
        self.parent = self.meaning.ancestry.parent
        self.region = region
        self.holders: list[Holder] = []
        self.escapes: list[Escape] = []
        # For a region that is a whole function: how its result and its `self` hold the closure.
        self.results: list[Form] = []
        self.in_receiver: list[tuple[Form, Escape]] = []
        self._seen: set[Holder] = set()

    def carry(self, node: Node, form: Form) -> None:
        """The value of `node` holds the closure too, unless `form` is empty."""
        if form and (node, form) not in self._seen:
            self._seen.add((node, form))
            if len(self.holders) < _MAX_HOLDERS and len(form) <= _MAX_LAYERS:
                self.holders.append((node, form))
            else:
                self.doubt(node)

    def carry_scope(self, scope: Scope, result: Form = ()) -> None:
        """Running `scope`, a function or generator expression, runs the closure."""
        self.carry(scope.node, self.tracker.form_of(scope) + result)

    def carry_around(self, reader: Scope, outer: Scope) -> None:
        """A read in `reader` can be as late as any function between it and `outer`."""
        for scope in reader.outwards():
            if scope is outer or len(self.holders) >= _MAX_HOLDERS:
                break
            if not scope.runs_in_place and scope.kind not in TYPE_SCOPES:
                self.carry_scope(scope)

    def escape(self, site: Node, route: Route, holder: str = "", is_sure: bool = True) -> None:
        self.escapes.append(Escape(site, route, holder, is_sure=is_sure))

    def doubt(self, site: Node) -> None:
        self.escape(site, "used", is_sure=False)

    def variable(self, node: Node, written: str) -> Symbol:
        """What a name at `node` refers to; for one that the region's scope declares, its alias."""
        symbol = variable_of(self.tracker.scope_at(node), written)
        host = self.region.scope
        is_alias = symbol.name in host.declarations and host.owner_of(symbol.name) is symbol.scope
        return host.symbol(symbol.name) if is_alias else symbol

    def varies(self, name: ast.Name) -> bool:
        """Whether the region gives a name a new value."""
        bindings = self.region.bindings(self.variable(name, name.id))
        return any(binding.kind is not BindingKind.IMPORT for binding in bindings)


class Tracker:
    """Lays the trails of one file. `step` finds what one holder passes the closure on to."""

    def __init__(self, flow: Flow, step: Callable[[Trail, Node, Form], None]) -> None:
        self.flow = flow
        self.module = flow.meaning.module
        self.scopes = {
            scope.node: scope for scope in self.module.table.scopes if scope.kind not in TYPE_SCOPES
        }
        self._trails: dict[object, Trail] = {}
        self._step = step
        self._nesting = 0
        self._regions: dict[Node, Region] = {}
        self._scopes_at: dict[Node, Scope] = {}
        self._forms: dict[Scope, Form] = {}
        self._reads: dict[Symbol, list[ast.Name]] = {}
        self._targets: dict[Symbol, list[Node]] = {}

    def region(self, node: Node, scope: Scope) -> Region:
        if node not in self._regions:
            self._regions[node] = Region(node, scope, self.flow.meaning.ancestry)
        return self._regions[node]

    def follow(self, region: Region, key: object, begin: Callable[[Trail], None]) -> Trail:
        """The trail that `begin` starts. It is laid once for each region and key."""
        if (region, key) in self._trails:
            return self._trails[region, key]
        trail = Trail(self, region)
        if self._nesting >= _MAX_NESTING:
            trail.doubt(region.node)
            return trail
        self._trails[region, key] = trail
        self._nesting += 1
        begin(trail)
        for node, form in trail.holders:
            self._step(trail, node, form)
        self._nesting -= 1
        return trail

    def follow_value(self, region: Region, node: Node, form: Form) -> Trail:
        return self.follow(region, (node, form), lambda trail: trail.carry(node, form))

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

    def scope_at(self, node: Node) -> Scope:
        """The scope whose code `node` is part of."""
        path, found = [], self.module
        for child, parent in self.flow.meaning.ancestry.climb(node):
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
            comprehension = self.flow.meaning.ancestry.parent(parent)
            is_first = comprehension.generators[0] is parent
            return self.scopes[comprehension].outer if is_first else None
        if type(child) is ast.arg:
            return self.scopes[self.flow.meaning.ancestry.parent(parent)]
        is_body = isinstance(parent, DEFINITIONS) and isinstance(child, ast.stmt)
        is_body = is_body or (type(parent) is ast.Lambda and child is parent.body)
        return self.scopes.get(parent) if is_body or isinstance(parent, COMPREHENSIONS) else None

    @cached
    def mentions(self) -> dict[str, list[Node]]:
        """Every name, attribute and keyword (as `name=`) in the file, by its last word."""
        found: dict[str, list[Node]] = {}
        for node in ast.walk(self.module.node):
            word = f"{node.arg}=" if type(node) is ast.keyword else last_name(node)
            found.setdefault(word, []).append(node)
        return found

    @cached
    def imports(self) -> set[str]:
        """The modules that the file imports anywhere, as `a` and `a.b` for `a.b.c`."""
        found = set()
        for scope in self.module.table.scopes:
            for name in set(scope.definitions):
                for binding in scope.symbol(name).bindings:
                    is_plain = type(binding.owner) is ast.Import
                    parts = (binding.node.name if is_plain else binding.imported).split(".")
                    found.update([parts[0], ".".join(parts[:2])])
        return found
