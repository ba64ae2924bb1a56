"""The outer name that a function would find where its own variable is unbound."""

from __future__ import annotations

from ..symtable import BindingKind, Symbol
from ..symtable.bindings import DEFINING
from ..symtable.flags import CLASS, MODULE
from ..syntax import start
from .runtime import Runtime

_TEMPORARY = {BindingKind.LOOP, BindingKind.WITH, BindingKind.HANDLER, BindingKind.DELETION}


def outer_would_serve(runtime: Runtime, local: Symbol) -> bool:
    """Whether it hides the same import, or a variable that is no script's chance namesake."""
    scope, module = local.scope, local.scope.table.module
    if local.name not in scope.hidden and local.name not in module.writes:
        return False
    if scope.kind is MODULE or scope.kind is CLASS:
        return False
    outer = scope.hidden.get(local.name, module).symbol(local.name)
    if local.has(BindingKind.IMPORT):
        return outer.has(BindingKind.IMPORT)
    if outer.kinds <= DEFINING or not _TEMPORARY.isdisjoint(outer.kinds):
        return False
    first = outer.bindings[0].node
    is_script = first in runtime.main or start(first) > start(scope.node)
    return outer.scope is not module or not is_script
