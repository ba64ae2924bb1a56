"""Reads that are unbound because a local hides what they were meant to find."""

from __future__ import annotations

import ast

from ..facts import Facts
from ..meaning.hiding import outer_would_serve
from ..repairs import DropImport, Repair
from ..reports import Mark, Report
from ..symtable import Binding, BindingKind, Symbol
from ..symtable.flags import CLASS, FUNCTION, MODULE
from ..unbound import Failure
from . import intended
from .outer import hidden_variable
from .wording import error_raised, mark_of, outer_place

_TEMPORARY = {BindingKind.LOOP, BindingKind.WITH, BindingKind.HANDLER}


def hiding_report(facts: Facts, local: Symbol, failure: Failure, is_certain: bool) -> Report | None:
    """None if nothing that the local hides could be meant. `is_certain` if no path binds it."""
    scope, read, name = local.scope, failure.read, failure.read.id
    if scope.kind is MODULE or scope.kind is CLASS or failure.deletion:
        return None
    outer, first = hidden_variable(facts, local), local.first_binding
    places = {"local": mark_of(first, "this makes it local")}
    repair: Repair | None = None
    if outer and (is_certain or outer_would_serve(facts.meaning.runtime, local)):
        hidden = f"the {name!r} on $outer"
        places |= outer_place(outer)
        advice, repair = _advice(facts, local, outer)
    elif is_certain and local.name in facts.builtins:
        hidden, advice = "the builtin", "rename the local"
    elif is_certain and (attribute := intended.attribute(facts, local)):
        origin, repair = attribute
        hidden, advice = "", f"write '{repair.owner}.{name}'"
        places["attribute"] = Mark(origin, "the attribute", name)
    else:
        return None
    from .misses import path_of

    state = "is unbound" if is_certain else "can be unbound"
    reason = f", hiding {hidden}" if hidden else ""
    return Report(
        scope, name, read,
        f"{name!r} {state}, as $local makes it local{reason} ({error_raised(facts, local, read)})",
        advice, places=places, path=path_of(failure), repair=repair,
    )


def _advice(facts: Facts, local: Symbol, outer: Symbol) -> tuple[str, Repair | None]:
    first = local.first_binding
    if local.kinds == {BindingKind.IMPORT} and outer.has(BindingKind.IMPORT):
        if all(_repeats(facts, binding, outer) for binding in local.bindings):
            return "remove that import", DropImport(first) if len(local.bindings) == 1 else None
        return "move that import to the top", None
    declaration = intended.declaration(facts, local)
    if declaration is None or not local.kinds.isdisjoint(_TEMPORARY):
        return "rename the local" if local.scope.kind is FUNCTION else "use another name", None
    return f"add '{declaration.keyword} {declaration.name}'", declaration


def _repeats(facts: Facts, binding: Binding, outer: Symbol) -> bool:
    """Whether an import does nothing that the outer scope has not done for sure."""
    def spelled(each: Binding) -> tuple[str, str]:
        return each.imported, each.node.name if type(each.node) is ast.alias else ""

    is_sure = outer.name in outer.scope.proven
    is_tried = type(facts.ancestry.parent(binding.owner)) is ast.Try and (
        facts.ancestry.parent(binding.owner).body == [binding.owner]
    )
    return is_sure and not is_tried and {spelled(binding)} == set(map(spelled, outer.bindings))
