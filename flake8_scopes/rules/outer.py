"""The outer variable that a name would mean if its own scope did not bind it."""

from __future__ import annotations

import ast

from ..facts import Facts
from ..symtable import BindingKind, Symbol
from ..symtable.flags import FUNCTION, LAMBDA

_FUNCTIONS = (FUNCTION, LAMBDA)


def hidden_variable(facts: Facts, symbol: Symbol) -> Symbol | None:
    """The nearest variable that `symbol` hides: an enclosing function's, or the module's."""
    scope, name = symbol.scope, symbol.name
    if name in scope.hidden:
        return scope.hidden[name].symbol(name)
    module = facts.module
    is_bound = name in module.writes or (module, name) in facts.table.outside_writers
    if scope is module or not is_bound:
        return None
    variable = module.symbol(name)
    return variable if variable.bindings or not is_accidental_global(facts, variable) else None


def is_parameter(symbol: Symbol) -> bool:
    """Cheaper than asking for the kinds of all its bindings."""
    return type(symbol.bindings[0].node) is ast.arg


def is_accidental_global(facts: Facts, variable: Symbol) -> bool:
    """Whether all code that uses a global has an enclosing variable to confuse it with."""
    return facts.once(_is_accidental_global, variable)


def _is_accidental_global(facts: Facts, variable: Symbol) -> bool:
    name = variable.name
    if variable.bindings or facts.meaning.mappings.is_open(facts.module):
        return False
    if facts.meaning.namespaces.is_predefined(name) and not variable.outside_writers:
        return False
    return all(
        any(
            name in scope.hidden and scope.hidden[name].kind in _FUNCTIONS
            for scope in user.outwards()
        )
        for user in variable.outside_writers + variable.readers
    )


def is_script_temporary(facts: Facts, variable: Symbol) -> bool:
    """Whether a module name is deleted again, or only serves a loop or the `__main__` block."""
    return facts.once(_is_script_temporary, variable)


def _is_script_temporary(facts: Facts, variable: Symbol) -> bool:
    if variable.has(BindingKind.DELETION):
        return True
    if variable.outside_writers:
        return False
    targets = (BindingKind.LOOP, BindingKind.WITH, BindingKind.HANDLER)
    main = facts.meaning.runtime.main
    return all(binding.kind in targets or binding.node in main for binding in variable.bindings)
