"""Assignments that create a local where an outer variable was meant."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..facts import Facts
from ..findings import Report, Rule
from ..symtable import BindingKind, Symbol
from ..symtable.flags import FUNCTION, LAMBDA, MODULE
from ..symtable.mangling import is_dunder
from .outer import hidden_variable, is_script_temporary
from .wording import declaration_for, describe, variable_at

_SEE_ALL_LOCALS = ("locals", "vars", "eval", "exec")
_VARIABLES = (BindingKind.ASSIGNMENT, BindingKind.ANNOTATION, BindingKind.PARAMETER, BindingKind.WALRUS)


@Rule(
    "SCO105", "lost write",
    why="""
        Assigning a name makes it local. A function that assigns it and never reads it, while
        an outer variable of that name is read elsewhere, almost always meant that variable, which
        keeps its old value. Also reported when other code reads the name as a global that only
        this assignment could have created. Silent for `_`, for unpacking, and when a closure or
        `locals()` can read the local.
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
        if _is_only_assigned(symbol) and (outer := hidden_variable(facts, symbol)):
            if outer.scope.kind in (MODULE, FUNCTION, LAMBDA) and _is_needed(facts, outer):
                binding = symbol.bindings[0]
                yield Report(
                    symbol.scope, binding.name, binding.node,
                    f"{binding.name!r} is a new local that is never read, so "
                    f"{variable_at(outer, binding.name)} keeps its value; add "
                    f"{declaration_for(outer, binding.name)}, or remove the assignment",
                )
    yield from _globals_never_created(facts)


def _is_only_assigned(symbol: Symbol) -> bool:
    scope, name = symbol.scope, symbol.name
    if not symbol.kinds <= {BindingKind.ASSIGNMENT, BindingKind.WALRUS}:
        return False
    if scope.kind is not FUNCTION or name in scope.cells or name in scope.reads:
        return False
    if name == "_" or is_dunder(name):
        return False
    if any(b.is_unpacked or type(b.value) in (ast.Yield, ast.YieldFrom) for b in symbol.bindings):
        return False  # the syntax asks for a name, whether or not the value is wanted
    return not any(builtin in scope.reads for builtin in _SEE_ALL_LOCALS)


def _is_needed(facts: Facts, outer: Symbol) -> bool:
    """Whether the outer name is a variable whose value somebody depends on."""
    if outer.kinds.isdisjoint(_VARIABLES) and not outer.outside_writers:
        if outer.scope.kind is MODULE or outer.kinds <= {BindingKind.FUNCTION, BindingKind.IMPORT}:
            return False
    if outer.scope.kind is MODULE and is_script_temporary(facts, outer):
        return any(reader.kind is FUNCTION for reader in outer.readers)
    return bool(outer.readers)


def _globals_never_created(facts: Facts) -> Iterator[Report]:
    first_readers = {name: (scope, reads) for scope, name, reads in reversed(facts.undefined_reads)}
    if not first_readers:
        return
    binders: dict[str, list[Symbol]] = {}
    for scope in facts.scopes:
        for name in first_readers.keys() & scope.writes.keys():
            binders.setdefault(name, []).append(scope.symbol(name))
    for name, symbols in binders.items():
        reader, reads = first_readers[name]
        is_plausible = all(s.scope.kind is FUNCTION and not s.is_parameter() for s in symbols)
        if name == "_" or not is_plausible or facts.flow.is_probed(reader, name, reads):
            continue
        for symbol in symbols:
            if len(symbols) == 1 or _is_only_assigned(symbol):
                binding = symbol.bindings[0]
                yield Report(
                    symbol.scope, binding.name, binding.node,
                    f"{binding.name!r} is local to {describe(symbol.scope)}, so the read on line "
                    f"{reads[0].lineno} finds no such global and raises NameError; add "
                    f"'global {binding.name}', or pass the value along",
                )
