"""Which escapes of a closure matter for one of its variables."""

from __future__ import annotations

import ast

from ..flow import Flow
from ..symtable import Binding, BindingKind, Scope
from ..symtable.flags import COMPREHENSION, FUNCTION
from ..syntax import Node, block_contains, defaults, dotted_name, end, start
from .answers import Escape, LateRead
from .captures import Capture, captures_of, needs_of
from .freezing import can_freeze
from .regions import Region
from .steps import step
from .trail import Tracker, Trail

_MAX_READERS = 10


class Verdicts:
    def __init__(self, flow: Flow) -> None:
        self._flow = flow
        self._tracker = Tracker(flow, step)
        self._is_constant: dict[Node, bool] = {}

    def late_read(self, capture: Capture, is_sure: bool) -> LateRead | None:
        """The capture's first read, if it escapes surely; or, without `is_sure`, at all."""
        closure, variable = capture.closure, capture.variable
        scope = variable.scope if variable.scope.kind is COMPREHENSION else closure.host
        for node, changes in capture.changes:
            region = self._tracker.region(node, scope)
            trail = self._trail(capture, region)
            for escape in trail.escapes:
                is_wanted = not is_sure or (
                    escape.is_sure and not _is_harmless(capture, region, escape, changes)
                )
                if is_wanted and self._matters(region, escape, changes):
                    return self._first_read(capture, trail, escape, changes)
        return None

    def _first_read(
        self, capture: Capture, trail: Trail, escape: Escape, changes: list[Binding]
    ) -> LateRead | None:
        closure, variable = capture.closure, capture.variable
        reads = (read for reader in capture.readers for read in needs_of(reader, variable.name))
        first = min((read for read in reads if self._runs(closure, read)), key=start, default=None)
        if first is None:
            return None
        is_freezable = can_freeze(trail, capture, escape, changes)
        return LateRead(closure, variable, first, changes[0].node, escape, is_freezable)

    def _runs(self, closure: Scope, read: ast.Name) -> bool:
        runtime = self._flow.meaning.runtime
        if read in runtime.type_checking:
            return False
        return closure.kind is not FUNCTION or type(runtime.annotated(read)) is not ast.AnnAssign

    def _trail(self, capture: Capture, region: Region) -> Trail:
        readers = tuple(capture.readers[:_MAX_READERS])

        def begin(trail: Trail) -> None:
            trail.carry_scope(capture.closure)
            for reader in readers:
                trail.carry_around(reader, capture.closure)

        return self._tracker.follow(region, capture.closure.node, readers, begin)

    def _matters(self, region: Region, escape: Escape, changes: list[Binding]) -> bool:
        """Whether the variable can change after the closure has taken this way out."""
        if not region.is_loop:
            return True
        if all(map(self._defines_the_same, changes)):
            return False
        if region.ends_after(escape.site):
            return region.is_tried(escape.site)
        is_in_step = escape.is_slot and _is_replaced_in_step(region, escape.site, changes)
        is_changed_later = any(start(change.node) > start(escape.site) for change in changes)
        return not (is_in_step and escape.route == "named" and not is_changed_later)

    def _defines_the_same(self, binding: Binding) -> bool:
        """Whether it makes an equal function in each pass: no defaults, nothing captured."""
        node: Node = binding.node if binding.kind is BindingKind.FUNCTION else binding.value
        if node not in self._is_constant:
            function = self._tracker.index.scopes.get(node) if hasattr(node, "args") else None
            self._is_constant[node] = (
                function is not None
                and not (getattr(node, "decorator_list", None) or defaults(node.args))
                and all(found.variable.name == function.name for found in captures_of(function))
            )
        return self._is_constant[node]


def _is_harmless(capture: Capture, region: Region, escape: Escape, changes: list[Binding]) -> bool:
    """Whether a sure escape may well be what the author meant, or change nothing."""
    name = capture.variable.name
    is_target = any(change.owner is region.node for change in changes)
    if region.scope.kind is COMPREHENSION:
        return False
    if not is_target and any(name in inner.writes for inner in capture.readers):
        return True  # a closure that assigns the variable shares it on purpose
    if not region.is_loop:
        return _is_bound_again(capture, region, escape)
    if region.ends_after(escape.site):
        return True
    if escape.is_slot and _is_replaced_in_step(region, escape.site, changes):
        return True
    if read := escape.next_read:
        site = escape.site
        return all(start(read) < start(change.node) < end(site) for change in changes)
    return len(changes) == 1 and _is_steady(region, changes[0])


def _is_bound_again(capture: Capture, region: Region, escape: Escape) -> bool:
    """Whether the handler's name may have a value again by the time that the closure runs."""
    last = capture.closure.host.symbol(capture.variable.name).bindings[-1]
    is_later = last.kind is BindingKind.ASSIGNMENT and start(last.node) >= end(region.node)
    return is_later and not region.ends_after(escape.site)


def _is_replaced_in_step(region: Region, site: Node, changes: list[Binding]) -> bool:
    """Whether each pass that rebinds the variable also replaces what `site` stored."""
    spot = region.spot(site)
    if spot and spot.optional is not region.node.body:
        if not all(block_contains(spot.optional, change.node) for change in changes):
            return False
    return not region.may_jump_between(changes[0].node, site)


def _is_steady(region: Region, binding: Binding) -> bool:
    """Whether it assigns a constant, or a name or attribute that the loop leaves alone."""
    path = dotted_name(binding.value)
    root = region.scope.symbol(region.scope.mangle(path.partition(".")[0]))
    if not path or region.bindings(root) or path in region.marks.assignments:
        return type(binding.value) is ast.Constant
    # A `while` loop often moves on by calling a method that changes the attribute.
    return "." not in path or type(region.node) is not ast.While
