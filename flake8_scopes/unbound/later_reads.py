"""Reads in a function of a variable that the code around it may have left unbound."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..flow import Flow
from ..flow.budget import OutOfBudget
from ..meaning.guards import Guard, guards_of
from ..symtable import BindingKind, Scope, Symbol
from ..symtable.flags import FUNCTION, MODULE, TYPE_SCOPES
from ..syntax import Node, end, start, walk
from . import shapes
from .failures import Failures
from .reads import Read
from .shapes import Failure

_SAMPLE = 20


def later_failures(flow: Flow, failures: Failures) -> Iterator[tuple[Scope, Symbol, Failure]]:
    """For each such variable, the first function whose read is not proved to be bound."""
    for scope in flow.meaning.module.table.scopes:
        if scope.kind is MODULE or (scope.cells and scope.kind is FUNCTION):
            shared = scope.writes if scope.kind is MODULE else scope.cells
            for name in sorted({*(shared.keys() - scope.proven.keys()), *scope.deleted}):
                if name in shared and scope.owns(name):
                    if found := _first_failure(flow, failures, scope.symbol(name)):
                        yield found


def _first_failure(
    flow: Flow, failures: Failures, symbol: Symbol
) -> tuple[Scope, Symbol, Failure] | None:
    meaning, scope = flow.meaning, symbol.scope
    readers = [
        reader for reader in symbol.readers[:_SAMPLE]
        if not reader.runs_with(scope) and reader.kind not in TYPE_SCOPES
    ]
    if not readers or symbol.has(BindingKind.HANDLER):
        return None
    if meaning.namespaces.has_other_source(symbol):
        return None
    if scope.kind is MODULE and any(b.node in meaning.runtime.main for b in symbol.bindings):
        return None  # SCO905
    for reader in readers:
        reads = reader.symbol(symbol.name).reads[:_SAMPLE]
        for read in reads if not meaning.probes.is_probed(reader, symbol.name, reads) else ():
            if meaning.runtime.is_evaluated(reader, read):
                if failure := _failure(flow, failures, symbol, reader, read):
                    return reader, symbol, failure
    return None


def _failure(
    flow: Flow, failures: Failures, symbol: Symbol, reader: Scope, read: ast.Name
) -> Failure | None:
    """A module's functions run once it is loaded; a closure at any time after it is made."""
    scope = symbol.scope
    closure = next(s for s in reader.outwards() if s.parent and s.parent.runs_with(scope))
    question = failures.inquiry(scope).question(symbol, is_default=False)
    graph = question.variable.graph
    step = graph.step_at(closure.node)
    if step is None or step in question.variable.changes:
        return None
    is_bound_later = any(start(binding.node) >= end(closure.node) for binding in symbol.bindings)
    if scope.kind is MODULE and is_bound_later:
        step = graph.exit
    elif is_bound_later:
        return None
    guards = [
        guard for guard in guards_of(flow.meaning.ancestry, read)
        if _means_the_same(guard, reader, scope, closure.node)
    ]
    question.budget.grant()
    try:
        asked = Read(question, read, step)
        asked.guards = guards
        failure = asked.possible() if asked.sources else None
    except OutOfBudget:
        return Failure(read, shapes.UNDECIDED)
    if failure:
        failure.shape = shapes.LATER_READ
    return failure


def _means_the_same(guard: Guard, reader: Scope, owner: Scope, closure: Node) -> bool:
    """Whether the names of a condition are not the function's own."""
    if start(guard.test) < start(closure):
        return owner.kind is MODULE and not guard.is_early_exit
    inner = [scope for scope in reader.outwards() if not scope.encloses(owner)]
    names = [node.id for node in walk(guard.test) if type(node) is ast.Name]
    return not any(name in scope.writes for name in names for scope in inner)
