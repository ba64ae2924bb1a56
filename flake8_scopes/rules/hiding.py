"""Reads that are unbound because a local hides what they were meant to find."""

from __future__ import annotations

import ast

from ..facts import Facts
from ..meaning.hiding import outer_would_serve
from ..meaning.values import is_placeholder
from ..repairs import DropImport, Repair
from ..reports import Mark, Report
from ..symtable import Binding, BindingKind, Symbol
from ..symtable.flags import CLASS, FUNCTION, MODULE
from ..syntax import contains, is_name, walk
from ..unbound import Failure
from .intended import declaration, declaration_advice, is_definition, setting_advice
from .meant_attributes import attribute_for
from .misfits import builtin_cannot_serve
from .misses import path_of
from .outer import hidden_variable
from .usage import uses_last_value
from .wording import error_raised, mark_of, outer_place

_TEMPORARY = {BindingKind.LOOP, BindingKind.WITH, BindingKind.HANDLER}
_SAMPLE = 20


def hiding_report(facts: Facts, local: Symbol, failure: Failure, is_certain: bool) -> Report | None:
    """None if nothing that the local hides could be meant. `is_certain` if no path binds it."""
    scope, read, name = local.scope, failure.read, failure.read.id
    if scope.kind is MODULE or scope.kind is CLASS or failure.deletion:
        return None
    outer = hidden_variable(facts, local)
    attribute = attribute_for(facts, local) if is_certain else None
    places = {"local": mark_of(local.first_binding, "this makes it local")}
    repair: Repair | None = None
    if outer and _could_be_meant(facts, local, outer, read, is_certain):
        hidden = f", hiding the {name!r} on $outer"
        places |= outer_place(outer)
        advice, repair = _advice(facts, local, outer, read)
        if attribute:
            advice, repair = f"write '{attribute.owner}.{name}', or {advice}", None
    elif attribute:
        hidden, repair = "", attribute.repair
        is_copied = not repair and not local.has(BindingKind.AUGMENTED)
        advice = f"write '{attribute.owner}.{name}'{' here' * is_copied}"
    elif is_certain and not outer and _wants_builtin(facts, local, read):
        hidden, advice = ", hiding the builtin", "rename the local"
    else:
        return None
    if attribute:
        places["attribute"] = Mark(attribute.origin, "the attribute", name)
    state = "is unbound" if is_certain else "can be unbound"
    return Report(
        scope, name, read,
        f"{name!r} {state}, as $local makes it local{hidden} ({error_raised(facts, local, read)})",
        advice, places=places, path=path_of(failure), repair=repair,
    )


def _could_be_meant(
    facts: Facts, local: Symbol, outer: Symbol, read: ast.Name, is_certain: bool
) -> bool:
    if setting_advice(facts, local):
        return True
    if not is_certain:
        return outer_would_serve(facts.meaning.runtime, local)
    if is_definition(facts, outer):
        return type(read.ctx) is ast.Load  # nobody adds to a function, or deletes it
    return any(_has_value_for(local, outer, each) for each in outer.all_bindings[:_SAMPLE])


def _has_value_for(local: Symbol, outer: Symbol, binding: Binding) -> bool:
    """False for a script's loop variable, and for what only gets the function's own result."""
    if not binding.gives_value or (outer.scope.kind is MODULE and binding.kind in _TEMPORARY):
        return False
    calls = [node for node in walk(*filter(None, [binding.value])) if type(node) is ast.Call]
    return not any(is_name(call.func, local.scope.name) for call in calls)


def _wants_builtin(facts: Facts, local: Symbol, read: ast.Name) -> bool:
    is_builtin = local.name in facts.builtins and type(read.ctx) is ast.Load
    return is_builtin and not builtin_cannot_serve(facts, local.scope, read)


def _advice(
    facts: Facts, local: Symbol, outer: Symbol, read: ast.Name
) -> tuple[str, Repair | None]:
    if local.kinds == {BindingKind.ANNOTATION}:
        return "remove the annotation", None
    if local.kinds == {BindingKind.IMPORT} and outer.has(BindingKind.IMPORT):
        return _import_advice(facts, local, outer)
    if setting := setting_advice(facts, local):
        return f"{setting}, or use another name", None
    repair = declaration(facts, local)
    if repair is None or not local.kinds.isdisjoint(_TEMPORARY):
        return "rename the local" if local.scope.kind is FUNCTION else "use another name", None
    if _may_be_private_copy(local, outer, read):
        return f"give the local another name, or {declaration_advice(repair)}", None
    return declaration_advice(repair), repair


def _may_be_private_copy(local: Symbol, outer: Symbol, read: ast.Name) -> bool:
    """Whether the outer name is set once, and the function wants a new value for its own use."""
    if len(outer.all_bindings) > 1 or is_placeholder(outer.all_bindings[0]):
        return False
    first, *others = local.bindings
    if others or first.kind is not BindingKind.ASSIGNMENT or not uses_last_value(local):
        return False
    # `log = log.getChild(...)` or `tags = []`, but not `count = count + 1`.
    is_derived = first.owner in local.scope.node.body and contains(first.owner, read)
    return is_placeholder(first) or (is_derived and type(first.value) is not ast.BinOp)


def _import_advice(facts: Facts, local: Symbol, outer: Symbol) -> tuple[str, Repair | None]:
    imports = local.bindings
    if not all(_repeats(facts, binding, outer) for binding in imports):
        if {binding.imported for binding in imports} <= {each.imported for each in outer.bindings}:
            return "move that import to the top of the function", None
        return "import it under another name, or at the top of the function", None
    if len(imports) == 1:
        return "remove that import", DropImport(*imports)
    # Two removals from one block would each count on the other statement to stay.
    is_apart = len({facts.ancestry.parent(each.owner) for each in imports}) == len(imports)
    return "remove the function's imports of it", DropImport(*imports) if is_apart else None


def _repeats(facts: Facts, binding: Binding, outer: Symbol) -> bool:
    """Whether an import does nothing that the outer scope has not done for sure."""
    parent = facts.ancestry.parent(binding.owner)
    is_tried = type(parent) is ast.Try and parent.body == [binding.owner]
    if is_tried or outer.name not in outer.scope.proven:
        return False
    others = outer.bindings[:_SAMPLE]
    return all(other.imported == binding.imported for other in others) and any(
        f"{other.node.name}.".startswith(f"{binding.node.name}.") for other in others
    )
