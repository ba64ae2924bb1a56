"""Which reads to ask about, and the one failure that stands for each variable."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from ..caching import cached
from ..flow import Flow
from ..meaning.hiding import outer_would_serve
from ..symtable import BindingKind, Scope, Symbol
from ..symtable.flags import TYPE_SCOPES
from ..syntax import start
from .shapes import Failure

if TYPE_CHECKING:
    from .inquiry import Inquiry


class Failures:
    def __init__(self, flow: Flow) -> None:
        self._flow = flow
        self._meaning = flow.meaning
        self._inquiries: dict[Scope, Inquiry] = {}

    @cached
    def likely(self) -> list[tuple[Symbol, Failure]]:
        """For each variable that has one, the surest failure of a default rule's shape."""
        found = [(symbol, self.failure(symbol)) for symbol in self._candidates]
        return [(symbol, failure) for symbol, failure in found if failure]

    @cached
    def possible(self) -> list[tuple[Symbol, Failure]]:
        """For each variable that has one, the first read that is not proved to be bound."""
        found = [(symbol, self.possible_failure(symbol)) for symbol in self._candidates]
        return [(symbol, failure) for symbol, failure in found if failure]

    def failure(self, symbol: Symbol) -> Failure | None:
        reads = self._reads(symbol)
        if not reads or self.is_settled(symbol, reads):
            return None
        return self.inquiry(symbol.scope).likely(symbol, reads)

    def is_settled(self, symbol: Symbol, reads: list[ast.Name]) -> bool:
        from .triage import is_settled

        may_be_promoted = outer_would_serve(self._meaning.runtime, symbol)
        return not may_be_promoted and is_settled(self._meaning, symbol, reads)

    def possible_failure(self, symbol: Symbol) -> Failure | None:
        reads = self._reads(symbol)
        return self.inquiry(symbol.scope).possible(symbol, reads) if reads else None

    def _reads(self, symbol: Symbol) -> list[ast.Name]:
        return sorted(self._flow.reads_in_place(symbol), key=start)

    def inquiry(self, scope: Scope) -> Inquiry:
        if scope not in self._inquiries:
            from .inquiry import Inquiry

            self._inquiries[scope] = Inquiry(self._flow, scope)
        return self._inquiries[scope]

    @cached
    def _candidates(self) -> list[Symbol]:
        has_other_source = self._meaning.namespaces.has_other_source
        return [symbol for symbol in self.unproven() if not has_other_source(symbol)]

    def unproven(self) -> list[Symbol]:
        """The variables whose reads pass one could not prove safe."""
        found = []
        for scope in self._meaning.module.table.scopes:
            is_doubted = scope.doubted and not scope.writes.keys().isdisjoint(scope.doubted)
            if is_doubted or scope.deleted or not scope.unproven.isdisjoint(scope.writes):
                doubted = scope.unproven.union(scope.doubted).intersection(scope.writes)
                names = sorted(filter(scope.owns, doubted.union(scope.deleted)))
                found += [
                    symbol for symbol in map(scope.symbol, names)
                    if scope.kind not in TYPE_SCOPES
                    and (symbol.name in doubted or self._is_used_after_deletion(symbol))
                ]
        return found

    def _is_used_after_deletion(self, symbol: Symbol) -> bool:
        deletion = min(start(b.node) for b in symbol.bindings if b.kind is BindingKind.DELETION)
        return any(start(read) > deletion for read in self._flow.reads_in_place(symbol))
