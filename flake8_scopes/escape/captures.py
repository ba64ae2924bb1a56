"""The closures that read a variable which the loop or handler around them changes."""

from __future__ import annotations

import ast
from bisect import bisect_left
from collections.abc import Iterator

from ..flow import Flow
from ..known import closures as known
from ..meaning.names import qualified_name
from ..symtable import Binding, BindingKind, Scope, Symbol
from ..symtable.flags import CLASS, COMPREHENSION, MODULE, TYPE_SCOPES
from ..syntax import FUNCTIONS, Node, contains, end, start
from .answers import LateRead

_CLOSURES = (*FUNCTIONS, ast.Lambda, ast.GeneratorExp)
# An import binds the same thing in each pass.
_NO_NEW_VALUE = (BindingKind.IMPORT, BindingKind.ANNOTATION, BindingKind.HANDLER)


class Capture:
    """`readers` are the scopes in the closure that read the variable; it may be one of them."""

    def __init__(self, closure: Scope, variable: Symbol, readers: list[Scope]) -> None:
        self.closure = closure
        self.variable = variable
        self.readers = readers
        # The regions that change the variable, innermost first, with their bindings of it.
        self.changes: list[tuple[Node, list[Binding]]]
        if variable.scope.kind is COMPREHENSION:
            self.changes = [(variable.scope.node, variable.bindings)]
        else:
            local = closure.host.symbol(variable.name)
            found = [(region, _rebindings(local, region)) for region in reversed(closure.regions)]
            self.changes = [change for change in found if change[1]]


def captures_in(module: Scope) -> list[Capture]:
    found: list[Capture] = []
    for closure in module.table.scopes:
        if closure.regions or (closure.parent and closure.parent.kind is COMPREHENSION):
            if type(closure.node) in _CLOSURES and closure.kind not in TYPE_SCOPES:
                found += () if _is_exhausted(closure) else captures_of(closure)
    return found


def _is_exhausted(closure: Scope) -> bool:
    """A shortcut for the commonest capture, `any(... for ...)`, that needs no parent links."""
    outer = closure.outer
    if closure.kind is not COMPREHENSION or closure.children:
        return False
    for name in known.EXHAUSTERS.intersection(outer.unproven):
        calls = outer.symbol(name).reads
        index = bisect_left(calls, start(closure.node), key=end)
        if index < len(calls) and end(calls[index]) == start(closure.node):
            return qualified_name(outer, calls[index]) == name
    return False


def captures_of(closure: Scope) -> list[Capture]:
    host = closure.host
    readers: dict[Symbol, list[Scope]] = {}
    for inner in closure.subtree():
        for name in sorted(inner.unproven.union(inner.declarations)):
            if name in host.writes or name in closure.free:
                owner = inner.owner_of(name)
                if owner.kind is COMPREHENSION and owner.host is host:
                    is_ours = not closure.encloses(owner)
                else:
                    is_ours = name in host.writes and owner is host.owner_of(name)
                if is_ours and (name in inner.unproven or needs_of(inner, name)):
                    readers.setdefault(owner.symbol(name), []).append(inner)
    found = [Capture(closure, variable, scopes) for variable, scopes in readers.items()]
    return [capture for capture in found if capture.changes]


def needs_of(reader: Scope, name: str) -> list[ast.Name]:
    """Where a scope needs the value of a name: its reads, and the targets of `+=`."""
    symbol = reader.symbol(name)
    return [*symbol.reads, *(b.node for b in symbol.bindings if b.kind is BindingKind.AUGMENTED)]


def _rebindings(symbol: Symbol, region: Node) -> list[Binding]:
    bindings = symbol.bindings_in(region)
    if type(region) is ast.ExceptHandler:
        return [binding for binding in bindings if binding.node is region]
    items = getattr(getattr(region, "iter", None), "elts", [])
    if len(items) == 1 and type(items[0]) is not ast.Starred:
        return []  # there is no second pass
    after_loop = start(region.orelse[0]) if region.orelse else (region.end_lineno + 1, 0)
    return [b for b in bindings if b.kind not in _NO_NEW_VALUE and start(b.node) < after_loop]


def reads_after_handlers(flow: Flow) -> Iterator[LateRead]:
    """Closures made once a handler has deleted their variable, which nothing binds again."""
    for scope in flow.meaning.module.table.parents:
        if scope.handled and scope.kind is not CLASS:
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
        reads = reader.symbol(symbol.name).reads
        deletion = flow.variable(symbol).handler_deletion(closure.node)
        if deletion and not flow.meaning.probes.is_probed(reader, symbol.name, reads):
            yield LateRead(closure, symbol, reads[0], deletion)
