"""Pass two: hand bound names down and free names up.

`visible` maps each name to the nearest enclosing function that binds it. One dictionary serves
the whole walk: a scope adds its entries for its children and takes them back afterwards.
"""

from __future__ import annotations

from ..syntax import Task, run_nested
from . import errors
from .flags import CLASS, COMPREHENSION, MODULE
from .model import IMPLICIT_CELLS, Scope, Table

Visible = dict[str, Scope | None]

_CLASS_CELL_READS = {"super", *IMPLICIT_CELLS}


def resolve(table: Table) -> None:
    module = table.module
    table.scopes.append(module)
    if module.declarations:
        _resolve_names(module, {})
    run_nested(_resolve_children(module, table.scopes, {}, False))
    table.unproven.update(*[scope.unproven for scope in table.scopes])


def _resolve_children(
    parent: Scope, ordered: list[Scope], visible: Visible, is_nested: bool
) -> Task:
    """If not `is_nested`, only classes stand around them, which offer nothing but their cells."""
    parent.table.parents.append(parent)
    offered = _offered_names(parent)
    covered = {name: visible[name] for name in offered if name in visible} if visible else {}
    visible.update(offered)
    for scope in parent.children:
        scope.index = scope.last_index = len(ordered)
        ordered.append(scope)
        if (
            is_nested or scope.declarations or "super" in scope.writes
            or not _CLASS_CELL_READS.isdisjoint(scope.unproven)
        ):
            _resolve_names(scope, visible)
        if scope.children:
            yield _resolve_children(scope, ordered, visible, is_nested or scope.kind is not CLASS)
    parent.last_index = len(ordered) - 1
    for name in offered:
        del visible[name]
    visible.update(covered)


def _offered_names(scope: Scope) -> Visible:
    """What a scope shows to its children; None hides an outer name from them."""
    if scope.kind is MODULE:
        return {}
    if scope.kind is CLASS:
        return dict.fromkeys(scope.table.implicit_cells, scope)
    offered: Visible = dict.fromkeys(scope.writes, scope)
    for name, keywords in scope.declarations.items():
        if "global" in keywords:
            offered[name] = None
        else:
            offered.pop(name, None)
    return offered


def _resolve_names(scope: Scope, visible: Visible) -> None:
    if scope.declarations:
        scope.table.declarers.append(scope)
        for name in scope.declarations:
            _resolve_declared(scope, name, visible.get(name))
    names = visible.keys()
    if not names.isdisjoint(scope.writes.keys()):
        for name in names & scope.writes.keys():
            _note_hidden(scope, name, visible[name])
    if not names.isdisjoint(scope.unproven):
        for name in sorted(names & scope.unproven):
            _resolve_read(scope, name, visible[name])
    if ("super" in scope.unproven or "super" in scope.writes) and scope.uses("__class__"):
        _resolve_read(scope, "__class__", visible.get("__class__"))


def _resolve_declared(scope: Scope, name: str, enclosing: Scope | None) -> None:
    if scope.declares(name, "nonlocal"):
        errors.check_nonlocal(scope, name, enclosing)
    if scope.declares(name, "global"):
        _note_hidden(scope, name, enclosing)
        owner = scope.table.module
    elif enclosing:
        _capture(scope, name, enclosing)
        owner = enclosing
    else:
        return
    # Pass one has already given a comprehension's `:=` to the scope that it binds in.
    if name in scope.writes and scope is not owner and scope.kind is not COMPREHENSION:
        scope.table.outside_writers.setdefault((owner, name), []).append(scope)


def _note_hidden(scope: Scope, name: str, enclosing: Scope | None) -> None:
    if enclosing and enclosing.kind is not CLASS and scope.claims(name):
        scope.hidden = scope.hidden or {}
        scope.hidden[name] = enclosing


def _resolve_read(scope: Scope, name: str, enclosing: Scope | None) -> None:
    if enclosing and not scope.claims(name):
        if not (scope.seen_class and scope.seen_class.claims(name)):
            _capture(scope, name, enclosing)


def _capture(scope: Scope, name: str, owner: Scope) -> None:
    """Make the name a cell of `owner`, and free in every scope on the way there."""
    owner.cells = owner.cells or {}
    owner.cells[name] = None
    while scope is not owner and name not in scope.free and scope.parent:
        scope.free = scope.free or {}
        scope.free[name] = owner
        scope = scope.parent
