"""The outer variable that a name would mean if its own scope did not bind it."""

from __future__ import annotations

from ..facts import Facts
from ..symtable import Binding, BindingKind, Scope, Symbol
from ..symtable.flags import FUNCTION, LAMBDA, MODULE


def hidden_variable(facts: Facts, symbol: Symbol) -> Symbol | None:
    """The nearest variable that `symbol` hides: an enclosing function's, or the module's."""
    scope, name = symbol.scope, symbol.name
    if name in scope.hidden:
        return scope.hidden[name].symbol(name)
    if scope.kind is MODULE:
        return None
    variable = facts.module.symbol(name)
    return variable if module_bindings(facts, variable) else None


def module_bindings(facts: Facts, variable: Symbol) -> list[Binding]:
    """The bindings of a module variable, leaving out `global`s that were meant as `nonlocal`."""
    if variable.bindings or not all(
        meant_nonlocal(facts, writer, variable.name) for writer in variable.outside_writers
    ):
        return variable.all_bindings
    return []


def meant_nonlocal(facts: Facts, scope: Scope, name: str) -> bool:
    """Whether `global name` skips an enclosing function's variable for one that is not there."""
    owner = scope.hidden.get(name)
    variable = facts.module.symbol(name)
    if owner is None or owner.kind not in (FUNCTION, LAMBDA) or variable.bindings:
        return False
    if facts.flow.has_open_namespace(facts.module):
        return False
    if facts.flow.is_predefined(name) and name not in scope.writes:
        return False
    # Code with no enclosing variable to confuse it with treats the name as a real global.
    users = variable.outside_writers + variable.readers
    return all(name in user.hidden or owner.encloses(user) for user in users)


def is_script_temporary(facts: Facts, variable: Symbol) -> bool:
    """Whether a module name is deleted again, or only serves a loop or the `__main__` block."""
    if variable.has(BindingKind.DELETION):
        return True
    if variable.outside_writers:
        return False
    targets = (BindingKind.LOOP, BindingKind.WITH, BindingKind.HANDLER)
    main = facts.flow.guards.main
    return all(binding.kind in targets or binding.node in main for binding in variable.bindings)
