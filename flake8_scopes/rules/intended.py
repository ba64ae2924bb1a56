"""Whether a function's local could have been meant as an outer variable, and how to say so."""

from __future__ import annotations

import ast

from ..facts import Facts
from ..meaning.values import is_none
from ..repairs import Declare
from ..symtable import Binding, BindingKind, Symbol
from ..symtable.flags import FUNCTION, MODULE
from .outer import hidden_variable

_DEFINITIONS = {
    BindingKind.IMPORT, BindingKind.FUNCTION, BindingKind.CLASS, BindingKind.TYPE_ALIAS,
    BindingKind.TYPE_PARAMETER,
}
# The syntax asks for a name of the function's own there.
_OWN = {BindingKind.PARAMETER, BindingKind.HANDLER, BindingKind.CAPTURE, BindingKind.TYPE_ALIAS}


def declaration(facts: Facts, local: Symbol) -> Declare | None:
    """The `global` or `nonlocal` that is legal here and names a variable that could be meant."""
    outer = hidden_variable(facts, local)
    if not outer or local.scope.kind is not FUNCTION or not local.kinds.isdisjoint(_OWN):
        return None
    if local.kinds <= _DEFINITIONS:  # a lazy import, say, which only a placeholder waits for
        if not facts.once(_awaits_definition, outer):
            return None
    elif is_definition(facts, outer):
        return None
    keyword = "global" if outer.scope.kind is MODULE else "nonlocal"
    return Declare(local.scope, keyword, local.bindings[0].name)


def declaration_advice(repair: Declare) -> str:
    """Such as: add 'global size'. A declared name cannot also be annotated."""
    function = repair.function
    is_annotated = any(
        type(owner) is ast.AnnAssign for _, owner in function.writes[function.mangle(repair.name)]
    )
    return f"add '{repair.keyword} {repair.name}'{' and drop the annotation' * is_annotated}"


def is_definition(facts: Facts, outer: Symbol) -> bool:
    """Whether it is an import, function or class, be it with a fallback, and so no variable."""
    return facts.once(_is_definition, outer)


def _is_definition(facts: Facts, outer: Symbol) -> bool:
    if any(binding.kind not in _DEFINITIONS for binding in outer.outside_bindings):
        return False
    for_type_checkers = facts.meaning.runtime.type_checking
    return outer.kinds <= _DEFINITIONS or any(
        binding.kind in _DEFINITIONS and binding.node not in for_type_checkers
        for binding in outer.bindings
    )


def _awaits_definition(facts: Facts, outer: Symbol) -> bool:
    return any(is_none(each) or each.kind is BindingKind.ANNOTATION for each in outer.bindings)


def setting_advice(facts: Facts, local: Symbol) -> str:
    """For an assignment to what looks like another module's setting; otherwise empty."""
    outer = hidden_variable(facts, local)
    if not outer or len(outer.all_bindings) > 1 or not all(map(_changes_setting, local.bindings)):
        return ""
    imported = outer.all_bindings[0]
    if type(imported.owner) is not ast.ImportFrom or not imported.owner.module:
        return ""
    name = imported.node.name
    if name[0].isupper() and not name.isupper():
        return ""  # a class
    module = imported.owner.module.rpartition(".")[2]
    return f"import {module} and write '{module}.{name} = ...'"


def _changes_setting(binding: Binding) -> bool:
    if binding.kind is BindingKind.ASSIGNMENT:
        return type(binding.value) is ast.Constant or binding.name.isupper()
    return binding.kind is BindingKind.AUGMENTED
