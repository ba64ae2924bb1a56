"""Whether the keyword-only parameter `name=name` would give a closure the value that was meant."""

from __future__ import annotations

import ast

from ..known import closures as known
from ..symtable import Binding, BindingKind, Scope
from ..symtable.flags import CLASS, COMPREHENSION
from ..syntax import contains, end, is_name, last_name, start, walk
from .answers import Escape
from .captures import Capture
from .regions import Region
from .trail import Trail


def can_freeze(trail: Trail, capture: Capture, escape: Escape, changes: list[Binding]) -> bool:
    index, region = trail.index, trail.region
    closure, name = capture.closure, capture.variable.name
    if closure.kind is COMPREHENSION or _is_inspected(trail, closure):
        return False
    if capture.variable.outside_writers and closure.host.owns(name):
        return False
    if any(name in reader.declarations for reader in (closure, *capture.readers)):
        return False
    if closure.outer.kind is CLASS and name in closure.outer.writes:
        return False  # the default would be the class's variable
    if region.scope.kind is COMPREHENSION:
        is_element = start(closure.node) < start(region.node.generators[0].target)
        return is_element or end(changes[0].owner.iter) <= start(closure.node)
    if any(_comes_later(region, closure, escape, change) for change in changes):
        return False
    if any(region.node in (change.owner, change.node) for change in changes):
        if all(change.kind is not BindingKind.DELETION for change in changes):
            return True
    reach = index.flow.reach(region.scope.symbol(name), region.scope, closure.node)
    return reach is not None and not reach.may_be_unbound


def _is_inspected(trail: Trail, closure: Scope) -> bool:
    """Whether a framework may take a further parameter for one that it has to fill."""
    for decorator in getattr(closure.node, "decorator_list", ()):
        if last_name(getattr(decorator, "func", decorator)) not in known.PLAIN_DECORATORS:
            return True
    if any(way.holder.rpartition(".")[2] in known.INSPECTORS for way in trail.escapes):
        return True
    is_passed = any(way.route == "passed" for way in trail.escapes)
    return is_passed and not known.INSPECTING_LIBRARIES.isdisjoint(trail.index.imports)


def _comes_later(region: Region, closure: Scope, escape: Escape, change: Binding) -> bool:
    """Whether the value that the closure is meant to see is only bound once it has been made."""
    if change.node is closure.node or (change.value and contains(change.value, closure.node)):
        return True
    if change.kind is BindingKind.DELETION or not region.follows(closure.node, change.node):
        return False
    # Once the closure has been put away, `node = node.next` and `count += 1` prepare the next pass.
    parts = walk(change.value) if change.value else []
    advances = type(change.owner) is ast.AugAssign or any(is_name(p, change.name) for p in parts)
    return not (advances and region.follows(escape.site, change.node))
