"""The paths on which one read finds its variable unbound, and what speaks against each."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from .. import known
from ..caching import cached
from ..flow.budget import Budget
from ..flow.graph import Branch, Catch, Raising, Step, Way
from ..flow.paths import Path
from ..flow.solver import Cases
from ..flow.variable import Bar, Variable, is_unlikely
from ..meaning import Meaning
from ..meaning.guards import Guard
from ..meaning.hiding import outer_would_serve
from ..symtable import Binding
from ..syntax import TRIES, Node, end, start
from . import shapes
from .events import events_of
from .misses import Misses
from .relations import Relations
from .risks import Risks
from .shapes import Failure, Miss, Shape


class Question:
    """What all reads of one variable share. A *barrier* is a step that always reads it."""

    def __init__(
        self, meaning: Meaning, variable: Variable, relations: Relations, risks: Risks,
        budget: Budget,
    ) -> None:
        self.meaning = meaning
        self.variable = variable
        self.relations = relations
        self.risks = risks
        self.budget = budget
        self.hides_outer = outer_would_serve(meaning.runtime, variable.symbol)
        self.barriers: set[Step] = set()
        self.stops = list(variable.stops)


class Read:
    def __init__(self, question: Question, read: ast.Name, step: Step) -> None:
        self.question = question
        self.variable = question.variable
        self.budget = question.budget
        self.node = read
        self.step = step
        origins = self.origins(self.is_blocked, question.stops)
        # Where it can become unbound, if conditions are ignored.
        self.sources = {step for step in origins if not self.variable.changes.get(step)}

    def origins(self, is_barred: Bar | None, stops: list[int] | None = None) -> list[Step]:
        return self.variable.origins(self.step, self.budget, is_barred, stops)

    def is_blocked(self, step: Step) -> bool:
        """A path that gets past another read of an unbound name has already failed."""
        return step in self.question.barriers or is_unlikely(step)

    @cached
    def supplying(self) -> list[Step]:
        return [step for step in self.origins(is_unlikely) if self.variable.changes.get(step)]

    @cached
    def misses(self) -> Misses:
        question = self.question
        suppliers = self.variable.bindings_at(self.supplying or self.origins(None))
        symbol = self.variable.symbol
        return Misses(question.meaning, question.relations, symbol, self.node, suppliers)

    @cached
    def guards(self) -> list[Guard]:
        return self.variable.guards_within(self.step, self.node)

    def rough_path(
        self, is_barred: Bar, is_strict: bool, sources: set[Step] | None = None
    ) -> Path | None:
        """A path that fits the conditions of the read and the bindings, if not the others."""
        sources, stops = sources or self.sources, self.question.stops
        # Most searches fail, and usually for a reason that takes no conditions to see.
        if sources.isdisjoint(self.origins(is_barred, stops)):
            return None
        return self.variable.path(
            self.step, self.cases, sources, is_barred, self.budget, is_strict, stops, self.focus
        )

    def path(
        self, is_barred: Bar, is_strict: bool, sources: set[Step] | None = None
    ) -> Path | None:
        return self.variable.path(
            self.step, self.cases, sources or self.sources, is_barred, self.budget, is_strict,
            self.question.stops,
        )

    @cached
    def cases(self) -> Cases:
        return self.variable.cases_of(self.guards)

    @cached
    def focus(self) -> set[Node]:
        return self.variable.focus_for(self.misses.guards)

    def is_impossible(self, step: Step) -> bool:
        return self.is_blocked(step) or self.cannot_raise(step)

    def cannot_raise(self, step: Step) -> bool:
        if type(step) is not Raising or not self._skipped_by(step.node, step.catch):
            return False
        is_expected = step.catch.caught & (known.NAME_ERRORS | known.INTERRUPTS)
        return not is_expected and not self.question.risks.kinds(step.node)

    def _skipped_by(self, source: Node, catch: Catch) -> Binding | None:
        """The supplier that an exception skips."""
        statement = catch.statement
        ends = statement.body[-1:] + getattr(statement, "orelse", [])[-1:]
        last = max(ends + statement.handlers[-1:] if catch.way is Way.FINALLY else ends, key=end)
        source = self.question.meaning.ancestry.statement_of(source)
        return self.misses.supplier_between(start(source), end(last))

    def is_rare(self, source: Node, catch: Catch) -> bool:
        supplier = self._skipped_by(source, catch)
        if supplier is None:
            return False
        binder = supplier.node if hasattr(supplier.owner, "body") else supplier.owner
        return not self.question.risks.is_real(source, catch, binder, self.node)

    def doubts(self, path: Path) -> Iterator[tuple[Step, Shape]]:
        """The steps of a path that something probably rules out."""
        thrower, source = path[0], None
        for step in path:
            if type(step) is Raising or type(step.node) is ast.Raise:
                thrower, source = step, step.node
            elif type(step) is Branch and type(step.statement) is ast.Assert and not step.truth:
                thrower, source = step, step.statement
            elif type(step) is Catch and source and self.is_rare(source, step):
                yield thrower, shapes.RARE_FAILURE
            if isinstance(step, Branch) and (miss := self.misses.miss(step)):
                if doubt := self.misses.doubt(step, miss):
                    yield step, doubt

    def is_carried(self) -> bool:
        """Whether only an earlier pass of a loop can supply it."""
        if self.sources != {self.variable.graph.entry}:
            return False
        index = self.step.index
        earlier = self.origins(lambda step: step.index > index or is_unlikely(step))
        return not any(self.variable.changes.get(step) and step.index < index for step in earlier)

    def possible(self) -> Failure | None:
        search = self.is_impossible, True
        path = self.rough_path(*search) and self.path(*search)
        if not path:
            return None
        doubt = next((shape for _, shape in self.doubts(path)), None)
        otherwise = shapes.EARLIER_PASS if self.is_carried() else shapes.UNSEEN_CHANGE
        return self.failure(path, doubt or otherwise)

    def deletion(self, path: Path) -> Node | None:
        origin = path[0]
        if origin not in self.variable.changes:
            return None
        deletions = (b for b in self.variable.symbol.bindings if b.owner is origin.node)
        return self.variable.handler_of(origin) or next(deletions, Binding(None, None)).node

    def blamed(self, path: Path) -> Miss | None:
        """The last chance that the path has to bind it; for a loop that is, the loop's end."""
        misses = list(filter(None, map(self.misses.miss, path)))
        if any(miss.shape is shapes.HANDLER_FALLS for miss in misses):
            misses = [miss for miss in misses if isinstance(miss.statement, TRIES)]
        return misses[-1] if misses else None

    def failure(self, path: Path, shape: Shape) -> Failure:
        deletion = self.deletion(path)
        miss = self.blamed(path)
        supplier = self.misses.supplier_in([miss.statement] if miss else [])
        supplier = supplier or next(iter(self.misses.suppliers), None)
        events = events_of(path, self.node, self.misses, deletion)
        return Failure(self.node, shape, miss, supplier, deletion, events)
