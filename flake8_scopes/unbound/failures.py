"""Which reads to ask about."""

from collections.abc import Iterator

from ..flow import Flow
from ..symtable import BindingKind, Symbol
from ..symtable.flags import TYPE_SCOPES
from ..syntax import start
from .answers import Certainty, Failure
from .triage import is_only_read_under_guards


class Failures:
    def __init__(self, flow: Flow) -> None:
        self._flow = flow
        self._meaning = flow.meaning

    def failures(self, weakest: Certainty) -> Iterator[tuple[Symbol, Failure]]:
        """For each variable that has one, the surest read that raises NameError."""
        for symbol in self._doubtful_variables(weakest):
            if not self._meaning.namespaces.has_other_source(symbol):
                if failure := self.failure(symbol, weakest):
                    yield symbol, failure

    def failure(self, symbol: Symbol, weakest: Certainty) -> Failure | None:
        """The surest read that finds a variable unbound in its own scope, unless on purpose."""
        reads = self._flow.reads_in_place(symbol)
        if not reads or (weakest < Certainty.POSSIBLE and is_only_read_under_guards(symbol, reads)):
            return None
        from .grading import first_failure

        failure = first_failure(self._flow, symbol, reads, weakest)
        if failure is None:
            return None
        earlier = [read for read in reads if start(read) < start(failure.read)]
        probes = self._meaning.probes
        is_probed = probes.is_probed(symbol.scope, symbol.name, [failure.read, *earlier])
        return None if is_probed else failure

    def _doubtful_variables(self, weakest: Certainty) -> Iterator[Symbol]:
        """The variables whose reads pass one could not prove safe."""
        doubts_assumptions = weakest >= Certainty.POSSIBLE
        for scope in self._meaning.module.table.scopes:
            doubted = scope.unproven.intersection(scope.writes)
            if scope.doubted:
                doubted |= scope.writes.keys() & scope.doubted
            if doubts_assumptions:
                doubted.update(scope.assumed)
            if (doubted or scope.deleted) and scope.kind not in TYPE_SCOPES:
                for name in sorted(filter(scope.owns, doubted.union(scope.deleted))):
                    symbol = scope.symbol(name)
                    if name in doubted or self._is_used_after_deletion(symbol):
                        yield symbol

    def _is_used_after_deletion(self, symbol: Symbol) -> bool:
        deletion = min(start(b.node) for b in symbol.bindings if b.kind is BindingKind.DELETION)
        return any(start(read) > deletion for read in self._flow.reads_in_place(symbol))
