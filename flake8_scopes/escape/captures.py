"""Reads that run later than the code around them, and find a changed or missing variable."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..flow import Flow
from ..symtable import Binding, BindingKind, Scope, Symbol
from ..symtable.flags import CLASS, COMPREHENSION, FUNCTION, LAMBDA, MODULE
from ..syntax import Node, contains, defaults, start
from .answers import LateRead
from .routes import Escapes

# An import binds the same thing in each pass.
_NO_NEW_VALUE = (
    BindingKind.IMPORT, BindingKind.ANNOTATION, BindingKind.DELETION, BindingKind.HANDLER,
)


def escaping_captures(flow: Flow, trusts_callees: bool) -> Iterator[LateRead]:
    """Closures that outlive the pass or the handler in which their variable was bound."""
    seen = set()
    escapes = Escapes(flow, trusts_callees)
    for closure in flow.meaning.module.table.scopes:
        if closure.regions or (closure.parent and closure.parent.kind is COMPREHENSION):
            if closure.kind in (FUNCTION, LAMBDA, COMPREHENSION) and not closure.runs_in_place:
                for variable, read in _captured(closure).items():
                    if read not in seen and (capture := _judge(escapes, closure, variable, read)):
                        seen.add(read)
                        yield capture


def _captured(closure: Scope) -> dict[Symbol, ast.Name]:
    """The first read of each variable that the code around the closure may bind."""
    host = closure.host
    first_reads: dict[Symbol, ast.Name] = {}
    rebound: set[str] = set()
    for inner in closure.subtree():
        rebound.update(name for name in inner.declarations if name in inner.writes)
        for name in sorted(inner.unproven):
            if name in host.writes or name in closure.free:
                reads = inner.reads[name]
                owner = inner.owner_of(name)
                if owner.kind is COMPREHENSION and owner.host is host:
                    is_ours = not closure.encloses(owner)
                else:
                    is_ours = name in host.writes and owner is host.owner_of(name)
                if is_ours:
                    variable = owner.symbol(name)
                    earliest = first_reads.get(variable, reads[0])
                    first_reads[variable] = min(earliest, *reads, key=start)
    # A closure that assigns the variable shares it on purpose.
    return {
        variable: read for variable, read in first_reads.items() if variable.name not in rebound
    }


def _judge(escapes: Escapes, closure: Scope, variable: Symbol, read: ast.Name) -> LateRead | None:
    flow = escapes.flow
    if variable.scope.kind is COMPREHENSION:
        regions = [(variable.scope.node, variable.bindings[0])]
    else:
        local = closure.host.symbol(variable.name)
        regions = [
            (region, binding)
            for region in reversed(closure.regions)
            for binding in _rebindings(local, region)[:1]
            if not _defines_the_same(flow, binding)
        ]
    for region, binding in regions:
        escape = escapes.of(closure, region, variable)
        if escape and flow.meaning.runtime.is_evaluated(closure, read):
            return LateRead(closure, variable, read, binding.node, escape.how)
    return None


def _defines_the_same(flow: Flow, binding: Binding) -> bool:
    """Whether a `def` makes an equal function in each pass: no defaults, nothing captured."""
    node = binding.node
    if binding.kind is not BindingKind.FUNCTION or node.decorator_list or defaults(node.args):
        return False
    function = flow.meaning.callees.scope_of(node)
    return function is not None and all(
        variable.name == function.name or not variable.bindings_in(function.regions[0])
        for variable in _captured(function)
    )


def _rebindings(symbol: Symbol, region: Node) -> list[Binding]:
    bindings = symbol.bindings_in(region)
    if type(region) is ast.ExceptHandler:
        return [binding for binding in bindings if binding.node is region]
    items = getattr(getattr(region, "iter", None), "elts", [])
    if len(items) == 1 and type(items[0]) is not ast.Starred:
        return []  # there is no second pass
    after_loop = start(region.orelse[0]) if region.orelse else (region.end_lineno + 1, 0)
    return [b for b in bindings if b.kind not in _NO_NEW_VALUE and start(b.node) < after_loop]


def captures_after_handlers(flow: Flow) -> Iterator[LateRead]:
    """Closures made once a handler has deleted their variable, which nothing binds again."""
    for scope in flow.meaning.module.table.scopes:
        if not scope.handled or scope.kind is CLASS:
            continue
        for name in sorted(scope.handled):
            if scope.owns(name) and (scope.kind is MODULE or name in scope.cells):
                yield from _after_handler(flow, scope.symbol(name))


def _after_handler(flow: Flow, symbol: Symbol) -> Iterator[LateRead]:
    for reader in symbol.readers:
        if reader.runs_with(symbol.scope) or flow.meaning.namespaces.has_other_source(symbol):
            continue
        closure = next(
            s for s in reader.outwards() if s.parent and s.parent.runs_with(symbol.scope)
        )
        last = symbol.bindings[-1].node
        if closure.regions or contains(closure.node, last) or start(last) > start(closure.node):
            continue
        variable = flow.variable(symbol)
        reads = reader.symbol(symbol.name).reads
        deletion = variable.handler_deletion(closure.node)
        if deletion and not flow.meaning.probes.is_probed(reader, symbol.name, reads):
            yield LateRead(closure, symbol, reads[0], deletion)
