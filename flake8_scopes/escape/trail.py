"""The values that hold one closure within one region, and the ways out that they take."""

from __future__ import annotations

import ast
import weakref
from collections.abc import Callable

from ..flow import Flow
from ..meaning.names import variable_of
from ..symtable import BindingKind, Scope, Symbol
from ..symtable.flags import TYPE_SCOPES
from ..syntax import Node
from .answers import Escape, Route
from .forms import Form
from .index import Index
from .regions import Region

# Past one of these limits, the trail ends in a doubt.
_MAX_HOLDERS = 150
_MAX_LAYERS = 6
_MAX_NESTING = 5

Holder = tuple[Node, Form]


class Trail:
    def __init__(self, tracker: Tracker, region: Region) -> None:
        self.tracker: Tracker = weakref.proxy(tracker)  # which keeps its trails
        self.index = tracker.index
        self.meaning = tracker.index.flow.meaning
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
        self.carry(scope.node, self.index.form_of(scope) + result)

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
        symbol = variable_of(self.index.scope_at(node), written)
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
        self.index = Index(flow)
        self._trails: dict[object, Trail] = {}
        self._step = step
        self._nesting = 0
        self._regions: dict[Node, Region] = {}

    def region(self, node: Node, scope: Scope) -> Region:
        if node not in self._regions:
            self._regions[node] = Region(node, scope, self.index.flow.meaning.ancestry)
        return self._regions[node]

    def follow(
        self, region: Region, source: Node, detail: object, begin: Callable[[Trail], None]
    ) -> Trail:
        """The trail that `begin` starts at `source`. It is laid once for each `detail`."""
        key = (region, source, detail)
        if key in self._trails:
            return self._trails[key]
        trail = Trail(self, region)
        if self._nesting >= _MAX_NESTING:
            trail.doubt(source)
            return trail
        self._trails[key] = trail
        self._nesting += 1
        begin(trail)
        for node, form in trail.holders:
            self._step(trail, node, form)
        self._nesting -= 1
        return trail

    def follow_value(self, region: Region, node: Node, form: Form) -> Trail:
        return self.follow(region, node, form, lambda trail: trail.carry(node, form))
