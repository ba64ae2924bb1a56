"""Assignments that create a local where an outer variable or an attribute was meant."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..facts import Facts
from ..meaning.names import receiver_of
from ..repairs import Declare
from ..reports import Mark, Report, Rule
from ..symtable import Scope, Symbol
from ..symtable.flags import CLASS, FUNCTION, MODULE
from ..syntax import walk
from .intended import declaration, declaration_advice
from .lost_evidence import is_assigned_outright, is_lost, is_meant_for_attribute, is_test, is_unread
from .outer import hidden_variable, is_accidental_global, is_parameter
from .usage import unread_names
from .wording import describe, outer_place, outer_variable

_ASSIGNMENTS = (ast.Assign, ast.AnnAssign)


@Rule(
    "SCO105", "lost write",
    why="""
        Assigning a name makes it local, so the outer variable or the attribute of that name keeps
        its value. Reported when the function never reads what it stores and other code depends on
        the outer variable; when nothing else ever replaces a `None` placeholder; when the name was
        left off a `global` list; when only this set-up function could have created a global that
        other code reads; and when a method never reads a local that is named like an attribute.
        Silent for `_`, and when a closure or `locals()` can read the local.
    """,
    faulty="""
        level = "warning"
        def set_verbose():
            level = "debug"
        def is_verbose():
            return level == "debug"
    """,
    repaired="""
        level = "warning"
        def set_verbose():
            global level
            level = "debug"
        def is_verbose():
            return level == "debug"
    """,
)
def lost_write(facts: Facts) -> Iterator[Report]:
    for symbol in facts.hiders:
        if is_parameter(symbol) or not (outer := hidden_variable(facts, symbol)):
            continue
        if is_lost(facts, symbol, outer) and (repair := declaration(facts, symbol)):
            yield _outer_keeps_value(facts, symbol, outer, repair)
    yield from _globals_never_created(facts)
    yield from _forgotten_receivers(facts)


def _outer_keeps_value(facts: Facts, local: Symbol, outer: Symbol, repair: Declare) -> Report:
    from .meant_attributes import attribute_for

    binding = local.bindings[0]
    attribute = attribute_for(facts, local) if is_unread(facts, local) else None
    other = f"write '{attribute.owner}.{binding.name}'" if attribute else "rename it"
    return Report(
        local.scope, binding.name, binding.node,
        f"this sets a local, so {outer_variable(outer, binding.name)} keeps its value",
        f"{declaration_advice(repair)}, or {other}",
        places=outer_place(outer), repair=None if attribute else repair,
    )


def _globals_never_created(facts: Facts) -> Iterator[Report]:
    first_readers = {name: (scope, reads) for scope, name, reads in reversed(facts.undefined_reads)}
    for name in facts.table.declared_global:  # declared by its readers, but not by its creator
        variable = facts.module.symbol(name)
        if not (facts.meaning.namespaces.is_global(name) or is_accidental_global(facts, variable)):
            for scope in variable.readers[:1]:
                first_readers[name] = scope, scope.symbol(name).reads
    if not first_readers:
        return
    binders: dict[str, list[Symbol]] = {}
    for scope in facts.scopes:
        for name in first_readers.keys() & scope.writes.keys():
            if scope.owns(name) and not is_parameter(symbol := scope.symbol(name)):
                binders.setdefault(name, []).append(symbol)
    for name, symbols in binders.items():
        reader, reads = first_readers[name]
        if any(symbol.scope.kind is CLASS for symbol in symbols):
            continue  # the read was meant for an attribute
        creators = [
            symbol for symbol in filter(is_assigned_outright, symbols)
            if is_unread(facts, symbol)
            or (len(symbols) == 1 and facts.once(_sets_up, symbol.scope))
        ]
        if creators and not facts.meaning.probes.is_probed(reader, name, reads):
            yield from (_never_created(symbol, reader, reads[0]) for symbol in creators)


def _never_created(local: Symbol, reader: Scope, read: ast.Name) -> Report:
    binding = local.bindings[0]
    repair = Declare(local.scope, "global", binding.name)
    advice = f"{declaration_advice(repair)}, or pass the value along"
    is_attribute = (
        reader.outer is local.scope.outer and not reader.declares(local.name, "global")
        and receiver_of(reader) == receiver_of(local.scope) == "self"
    )
    if is_attribute and binding.imported:
        advice = "import it at module level"
    elif is_attribute:
        advice = f"write 'self.{binding.name}' in both methods"
    return Report(
        local.scope, binding.name, binding.node,
        f"{binding.name!r} is local to {describe(local.scope)}, so $read raises NameError", advice,
        places={"read": Mark(read, "finds no such global")},
        repair=None if is_attribute else repair,
    )


def _sets_up(facts: Facts, function: Scope) -> bool:
    """Whether it is a top-level function that runs for its effects alone, and is no test."""
    if function.outer.kind is not MODULE or is_test(function):
        return False
    return not any(
        type(node) in (ast.Yield, ast.YieldFrom) or (type(node) is ast.Return and node.value)
        for node in walk(*function.node.body)
    )


def _forgotten_receivers(facts: Facts) -> Iterator[Report]:
    for class_ in facts.classes:
        for method in class_.children:
            if method.kind is FUNCTION and len(method.writes) > method.arity:
                for name in unread_names(method):
                    if type(method.writes[name][0][1]) in _ASSIGNMENTS:
                        yield from _forgotten_receiver(facts, method.symbol(name))


def _forgotten_receiver(facts: Facts, local: Symbol) -> Iterator[Report]:
    if not is_meant_for_attribute(facts, local):
        return
    from .meant_attributes import attribute_for

    attribute = attribute_for(facts, local)
    if attribute and attribute.owner == receiver_of(local.scope):
        binding = local.bindings[0]
        yield Report(
            local.scope, binding.name, binding.node,
            "this sets a local that is never read, not the attribute on $attribute",
            f"write '{attribute.owner}.{binding.name}', or remove it", repair=attribute.repair,
            places={"attribute": Mark(attribute.origin, "the attribute", binding.name)},
        )
