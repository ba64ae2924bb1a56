"""Assignments that create a local where an outer variable was meant."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..facts import Facts
from ..reports import Report, Rule
from ..symtable import Binding, BindingKind, Symbol
from ..symtable.flags import CLASS, FUNCTION, MODULE
from ..symtable.mangling import is_dunder
from ..syntax import scalar, walk
from .outer import hidden_variable, is_script_temporary
from .wording import declaration_for, describe, variable_at

_SEE_ALL_LOCALS = ("locals", "vars", "eval", "exec")
_OUTRIGHT = {BindingKind.ASSIGNMENT, BindingKind.WALRUS, BindingKind.IMPORT}
_VARIABLES = {
    BindingKind.ASSIGNMENT, BindingKind.WALRUS, BindingKind.ANNOTATION, BindingKind.PARAMETER,
}


@Rule(
    "SCO105", "lost write",
    why="""
        Assigning a name makes it local. A function that assigns it and never reads it, while
        an outer variable of that name is read elsewhere, almost always meant that variable, which
        keeps its old value. Silent for `_`, for unpacking, and when a closure or `locals()` can
        read the local. A local that is read counts too if the outer value has to come from it:
        an enclosing function sets its variable to nothing but None, or other code reads a global
        that only this set-up function could have created.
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
        if symbol.has(BindingKind.PARAMETER) or not (outer := hidden_variable(facts, symbol)):
            continue
        if _is_unread(symbol) and _is_needed(facts, outer, symbol):
            effect = "is a new local that is never read"
        elif _is_placeholder(outer) and _is_assigned_outright(symbol):
            effect = "is a new local"
        else:
            continue
        binding = symbol.bindings[0]
        yield Report(
            symbol.scope, binding.name, binding.node,
            f"{binding.name!r} {effect}, so {variable_at(outer, binding.name)} keeps its value; "
            f"add {declaration_for(outer, binding.name)}, or rename the local",
        )
    yield from _globals_never_created(facts)


def _is_assigned_outright(symbol: Symbol) -> bool:
    is_throwaway = symbol.name == "_" or is_dunder(symbol.name)
    return symbol.scope.kind is FUNCTION and symbol.kinds <= _OUTRIGHT and not is_throwaway


def _is_unread(symbol: Symbol) -> bool:
    scope, name = symbol.scope, symbol.name
    if not _is_assigned_outright(symbol) or name in scope.cells or name in scope.reads:
        return False
    if any(b.is_unpacked or type(b.value) in (ast.Yield, ast.YieldFrom) for b in symbol.bindings):
        return False  # the syntax asks for a name, whether or not the value is wanted
    return scope.unproven.isdisjoint(_SEE_ALL_LOCALS)


def _is_needed(facts: Facts, outer: Symbol, local: Symbol) -> bool:
    """Whether the outer name is a variable whose value somebody depends on."""
    if outer.kinds.isdisjoint(_VARIABLES) and not outer.outside_writers:
        if outer.scope.kind is MODULE or not outer.has(BindingKind.LOOP):
            return False
    if local.has(BindingKind.IMPORT):  # unless it fills a placeholder, it is there for its effect
        for_type_checkers = facts.meaning.runtime.type_checking
        at_run_time = [b for b in outer.bindings if b.node not in for_type_checkers]
        if not at_run_time or not all(map(_is_none, at_run_time)):
            return False
    is_global = outer.scope.kind is MODULE
    if is_global and (outer.has(BindingKind.LOOP) or is_script_temporary(facts, outer)):
        return any(reader.kind is FUNCTION for reader in outer.readers)
    return bool(outer.readers)


def _is_none(binding: Binding) -> bool:
    return binding.kind is BindingKind.ANNOTATION or scalar(binding.value) is None


def _is_placeholder(outer: Symbol) -> bool:
    """Whether an enclosing function reads a variable that it sets to nothing but None."""
    is_empty = outer.scope.kind is FUNCTION and all(map(_is_none, outer.bindings))
    return is_empty and bool(outer.readers)


def _is_set_up(symbol: Symbol) -> bool:
    """Whether an import, or a top-level function that returns nothing, binds it."""
    function = symbol.scope
    if symbol.has(BindingKind.IMPORT):
        return True
    returns = [node for node in walk(*function.node.body) if type(node) is ast.Return]
    return function.outer.kind is MODULE and not any(node.value for node in returns)


def _globals_never_created(facts: Facts) -> Iterator[Report]:
    first_readers = {name: (scope, reads) for scope, name, reads in reversed(facts.undefined_reads)}
    if not first_readers:
        return
    binders: dict[str, list[Symbol]] = {}
    for scope in facts.scopes:
        for name in first_readers.keys() & scope.writes.keys():
            if scope.owns(name):
                binders.setdefault(name, []).append(scope.symbol(name))
    for name, symbols in binders.items():
        reader, reads = first_readers[name]
        if any(symbol.scope.kind is CLASS for symbol in symbols):
            continue  # the read was meant for an attribute
        for symbol in filter(_is_assigned_outright, symbols):
            is_likely = _is_unread(symbol) or (len(symbols) == 1 and _is_set_up(symbol))
            if is_likely and not facts.meaning.probes.is_probed(reader, name, reads):
                binding = symbol.bindings[0]
                yield Report(
                    symbol.scope, binding.name, binding.node,
                    f"{binding.name!r} is local to {describe(symbol.scope)}, so the read on line "
                    f"{reads[0].lineno} finds no such global and raises NameError; add "
                    f"'global {binding.name}', or pass the value along",
                )
