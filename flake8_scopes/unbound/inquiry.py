"""The questions about the variables of one scope."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from contextlib import suppress

from ..flow import Flow
from ..flow.budget import Budget, OutOfBudget
from ..flow.graph import Step
from ..meaning.guards import is_conditional
from ..symtable import BindingKind, Scope, Symbol
from . import shapes
from .certain import after_handler, never_bound
from .likely import likely
from .reads import Question, Read
from .relations import Relations
from .risks import Risks
from .shapes import Failure


class Inquiry:
    """Each kind of question has a budget of its own, so that one never changes another's answer."""

    def __init__(self, flow: Flow, scope: Scope) -> None:
        self._flow = flow
        self._meaning = flow.meaning
        self._relations = Relations(flow.meaning, scope)
        self._risks = Risks(flow.meaning, scope)
        self._budgets: dict[bool, Budget] = {}
        self._likely: dict[Symbol, Failure | None] = {}

    def likely(self, symbol: Symbol, reads: list[ast.Name]) -> Failure | None:
        """The surest failure, and the first of its kind."""
        if symbol not in self._likely:
            best = None
            with suppress(OutOfBudget):
                for read in self._unbound_reads(symbol, reads, is_default=True):
                    failure = after_handler(read) if symbol.has(BindingKind.HANDLER) else None
                    if failure:
                        best = failure
                        break
                    if not best or best.shape is not shapes.NEVER_BOUND:
                        best = never_bound(read) or best or self._unless_swallowed(symbol, read)
            self._likely[symbol] = best
        return self._likely[symbol]

    def _unless_swallowed(self, symbol: Symbol, read: Read) -> Failure | None:
        failure = likely(read)
        is_swallowed = failure and self._meaning.probes.is_swallowed(symbol.scope, failure.read)
        return None if is_swallowed else failure

    def possible(self, symbol: Symbol, reads: list[ast.Name]) -> Failure | None:
        try:
            failures = map(Read.possible, self._unbound_reads(symbol, reads, is_default=False))
            return next(filter(None, failures), None)
        except OutOfBudget:
            is_probed = self._meaning.probes.is_probed(symbol.scope, symbol.name, reads)
            return None if is_probed else Failure(reads[0], shapes.UNDECIDED)

    def question(self, symbol: Symbol, is_default: bool) -> Question:
        variable = self._flow.variable(symbol)
        if is_default not in self._budgets:
            self._budgets[is_default] = Budget(len(variable.graph.steps))
        budget = self._budgets[is_default]
        return Question(self._meaning, variable, self._relations, self._risks, budget)

    def _unbound_reads(
        self, symbol: Symbol, reads: list[ast.Name], is_default: bool
    ) -> Iterator[Read]:
        """The reads that some path reaches with the variable unbound, if conditions are ignored."""
        question = self.question(symbol, is_default)
        graph = question.variable.graph
        question.budget.grant(1 + len(reads) + len(symbol.bindings))
        steps: dict[ast.Name, Step] = {}
        for read in reads:
            step = graph.step_at(read)
            if step and step not in question.barriers:
                steps[read] = step
                if not is_conditional(self._meaning.ancestry, read, step.node):
                    question.barriers.add(step)
        question.stops = sorted({*question.stops, *(step.index for step in question.barriers)})
        for read, step in steps.items():
            if (asked := Read(question, read, step)).sources:
                if not self._meaning.probes.is_probed(symbol.scope, symbol.name, [read]):
                    yield asked
