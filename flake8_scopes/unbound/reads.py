"""How one read can find its variable unbound: the search for the surest path."""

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
from ..meaning.guards import Guard, guards_of
from ..meaning.hiding import outer_would_serve
from ..symtable import Binding, BindingKind
from ..syntax import TRIES, Node, contains, end, start
from . import shapes
from .events import events_of
from .misses import Misses
from .relations import Relations
from .risks import Risks
from .shapes import Failure, Miss, Shape

_ROUNDS = 6
_TARGETS = (BindingKind.LOOP, BindingKind.WITH)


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
        self._question = question
        self._variable = question.variable
        self._budget = question.budget
        self._read = read
        self._step = step
        origins = self._origins(self._is_blocked, question.stops)
        # Where it can become unbound, if conditions are ignored.
        self.sources = {step for step in origins if not self._variable.changes.get(step)}

    def _origins(self, is_barred: Bar | None, stops: list[int] | None = None) -> list[Step]:
        return self._variable.origins(self._step, self._budget, is_barred, stops)

    def _is_blocked(self, step: Step) -> bool:
        """A path that gets past another read of an unbound name has already failed."""
        return step in self._question.barriers or is_unlikely(step)

    @cached
    def _supplying(self) -> list[Step]:
        return [step for step in self._origins(is_unlikely) if self._variable.changes.get(step)]

    @cached
    def _misses(self) -> Misses:
        question = self._question
        suppliers = self._variable.bindings_at(self._supplying or self._origins(None))
        symbol = self._variable.symbol
        return Misses(question.meaning, question.relations, symbol, self._read, suppliers)

    @cached
    def guards(self) -> list[Guard]:
        return self._variable.guards_within(self._step, self._read)

    def _rough_path(
        self, is_barred: Bar, is_strict: bool, sources: set[Step] | None = None
    ) -> Path | None:
        """A path that fits the conditions of the read and the bindings, if not the others."""
        sources, stops = sources or self.sources, self._question.stops
        # Most searches fail, and usually for a reason that takes no conditions to see.
        if sources.isdisjoint(self._origins(is_barred, stops)):
            return None
        return self._variable.path(
            self._step, self._cases, sources, is_barred, self._budget, is_strict, stops, self._focus
        )

    def _path(
        self, is_barred: Bar, is_strict: bool, sources: set[Step] | None = None
    ) -> Path | None:
        return self._variable.path(
            self._step, self._cases, sources or self.sources, is_barred, self._budget, is_strict,
            self._question.stops,
        )

    @cached
    def _cases(self) -> Cases:
        return self._variable.cases_of(self.guards)

    @cached
    def _focus(self) -> set[Node]:
        return self._variable.focus_for(self._misses.guards)

    # The sure shapes.

    def after_handler(self) -> Failure | None:
        handlers = set(filter(self._is_sure_deletion, self.sources))
        search = self._is_another_cause, False, handlers
        path = handlers and self._rough_path(*search) and self._path(*search)
        return self._failure(path, shapes.AFTER_HANDLER) if path else None

    def _is_sure_deletion(self, step: Step) -> bool:
        handler = self._variable.handler_of(step)
        return handler is not None and not (self._supplying and self._misses.may_exit(handler.body))

    def _is_another_cause(self, step: Step) -> bool:
        if self._is_blocked(step) or self._cannot_raise(step):
            return True
        return type(step) is not Catch and self._misses.miss(step) is not None

    def never_bound(self) -> Failure | None:
        is_supplied = bool(self._supplying) and self._supplying[0].index < self._step.index
        if is_supplied or self._can_be_bound():
            return None
        path = self._path(self._is_impossible, is_strict=True)
        return self._failure(path, shapes.NEVER_BOUND) if path else None

    def _can_be_bound(self) -> bool:
        """A read that fails ends its path, so `total += 1` cannot supply its own first value."""
        variable = self._variable
        needing, seen = [self._step], {self._step}
        for read in needing:
            for supplier in filter(variable.changes.get, variable.origins(read, self._budget)):
                reached = self._reads_before(supplier)
                if reached is None:
                    return True
                needing += set(reached) - seen
                seen.update(reached)
        return False

    def _reads_before(self, supplier: Step) -> list[Step] | None:
        """The barriers of which every path from the entry to a step passes one; None if none."""
        question, graph = self._question, self._variable.graph
        if supplier in question.barriers:
            return [supplier]
        found: list[Step] = []
        todo, seen = [supplier], {supplier}
        for step in todo:
            befores = graph.predecessors(step, [question.stops])
            self._budget.spend(len(befores))
            for before in set(befores) - seen:
                if before is graph.entry:
                    return None
                seen.add(before)
                (found if before in question.barriers else todo).append(before)
        return found

    # The shapes of SCO502.

    def likely(self) -> Failure | None:
        """A failure whose every miss is of a shape that is mostly a bug."""
        doubted: set[Step] = set()

        def is_barred(step: Step) -> bool:
            return step in doubted or self._is_doubtful_by_form(step)

        find = self._rough_path
        for _ in range(_ROUNDS):
            path = find(is_barred, is_strict=False)
            if not path:
                break
            if doubts := dict(self._doubts(path)):
                doubted.update(doubts)
            elif not (shape := self._shape_of_whole(path)):
                break
            elif find == self._path:
                return self._failure(path, shape)
            else:
                find = self._path
        return self._promoted(path is not None or bool(doubted))

    def _is_doubtful_by_form(self, step: Step) -> bool:
        if self._is_blocked(step):
            return True
        if type(step) is Raising:
            return self._cannot_raise(step) or self._is_rare(step.node, step.catch)
        miss = self._misses.miss(step)
        return miss is not None and not miss.shape.is_default

    def _is_impossible(self, step: Step) -> bool:
        return self._is_blocked(step) or self._cannot_raise(step)

    def _cannot_raise(self, step: Step) -> bool:
        if type(step) is not Raising or not self._skipped_by(step.node, step.catch):
            return False
        is_expected = step.catch.caught & (known.NAME_ERRORS | known.INTERRUPTS)
        return not is_expected and not self._question.risks.kinds(step.node)

    def _skipped_by(self, source: Node, catch: Catch) -> Binding | None:
        """The supplier that an exception skips."""
        statement = catch.statement
        ends = statement.body[-1:] + getattr(statement, "orelse", [])[-1:]
        last = max(ends + statement.handlers[-1:] if catch.way is Way.FINALLY else ends, key=end)
        source = self._question.meaning.ancestry.statement_of(source)
        return self._misses.supplier_between(start(source), end(last))

    def _is_rare(self, source: Node, catch: Catch) -> bool:
        supplier = self._skipped_by(source, catch)
        if supplier is None:
            return False
        binder = supplier.node if hasattr(supplier.owner, "body") else supplier.owner
        return not self._question.risks.is_real(source, catch, binder, self._read)

    def _doubts(self, path: Path) -> Iterator[tuple[Step, Shape]]:
        """The steps of a path that something probably rules out."""
        thrower, source = path[0], None
        for step in path:
            if type(step) is Raising or type(step.node) is ast.Raise:
                thrower, source = step, step.node
            elif type(step) is Branch and type(step.statement) is ast.Assert and not step.truth:
                thrower, source = step, step.statement
            elif type(step) is Catch and source and self._is_rare(source, step):
                yield thrower, shapes.RARE_FAILURE
            if isinstance(step, Branch) and (miss := self._misses.miss(step)):
                if doubt := self._misses.doubt(step, miss):
                    yield step, doubt

    def _shape_of_whole(self, path: Path) -> Shape | None:
        if self._is_carried():
            return None
        if deletion := self._deletion(path):
            return shapes.DELETED if self._is_plain_deletion(deletion) else None
        blamed = self._blamed(path)
        return blamed.shape if blamed else None

    def _is_plain_deletion(self, deletion: Node) -> bool:
        if type(deletion) is ast.ExceptHandler:
            return False
        ancestry, scope = self._question.meaning.ancestry, self._variable.symbol.scope
        return not any(
            self._misses.is_guarded(guard.owner)
            for guard in guards_of(ancestry, deletion, scope.node)
            if not guard.is_early_exit and not contains(guard.owner, self._read)
        )

    def _is_carried(self) -> bool:
        """Whether only an earlier pass of a loop can supply it."""
        if self.sources != {self._variable.graph.entry}:
            return False
        index = self._step.index
        earlier = self._origins(lambda step: step.index > index or is_unlikely(step))
        return not any(self._variable.changes.get(step) and step.index < index for step in earlier)

    def _promoted(self, has_rough_path: bool) -> Failure | None:
        """The evidence that makes a doubtful path a likely one.

        A path that is doubtful by its very form needs stronger evidence than its conditions.
        """
        takes_any_form = self._question.hides_outer or not self._supplying
        if not (takes_any_form or has_rough_path):
            return None
        shape = self._promotion()
        if not shape or not (takes_any_form or self._path(self._is_doubtful_by_form, False)):
            return None
        path = self._path(self._is_impossible, is_strict=False)
        return self._failure(path, shape) if path else None

    def _promotion(self) -> Shape | None:
        if self._is_opposite():
            return shapes.OPPOSITE
        hides_outer = self._question.hides_outer
        lacks_first_value = self._wants_first_value() and self._is_carried()
        path = (hides_outer or lacks_first_value) and self._rough_path(self._is_impossible, False)
        if not path:
            return None
        doubts = {shape for _, shape in self._doubts(path)}
        is_only_carried = doubts <= {shapes.EARLIER_PASS}
        # A local import of what the module has is a mistake, however the conditions relate.
        is_import = self._variable.symbol.kinds == {BindingKind.IMPORT}
        if hides_outer and (shapes.RARE_FAILURE not in doubts if is_import else is_only_carried):
            return shapes.HIDES_OUTER
        return shapes.NO_FIRST_VALUE if lacks_first_value and is_only_carried else None

    def _is_opposite(self) -> bool:
        variable, suppliers = self._variable, set(self._supplying)
        if not suppliers:
            return True
        # What `with` or `for` binds is not meant to be carried to another branch.
        is_target = all(binding.kind in _TARGETS for binding in self._misses.suppliers)
        if is_target and self._is_carried():
            return True
        search = self._step, self._cases, suppliers, is_unlikely, self._budget, True
        return not (variable.path(*search, focus=self._focus) and variable.path(*search))

    def _wants_first_value(self) -> bool:
        """Whether the read only tests the variable, or falls back on it to bind it."""
        suppliers = self._variable.bindings_at(self._supplying)
        if all(binding.value and contains(binding.value, self._read) for binding in suppliers):
            return True
        parent = self._question.meaning.ancestry.parent
        node: Node = self._read
        match parent(node):
            case ast.UnaryOp(op=ast.Not()) | ast.Compare(comparators=[ast.Constant(value=None)]):
                node = parent(node)
        is_whole_test = node is getattr(parent(node), "test", None)
        return is_whole_test and not any(
            not guard.is_early_exit and type(guard.owner) is ast.If
            and any(contains(guard.owner, binding.node) for binding in suppliers[:8])
            for guard in self._misses.guards[:1]
        )

    # The rest.

    def possible(self) -> Failure | None:
        search = self._is_impossible, True
        path = self._rough_path(*search) and self._path(*search)
        if not path:
            return None
        doubt = next((shape for _, shape in self._doubts(path)), None)
        otherwise = shapes.EARLIER_PASS if self._is_carried() else shapes.UNSEEN_CHANGE
        return self._failure(path, doubt or otherwise)

    def _deletion(self, path: Path) -> Node | None:
        origin = path[0]
        if origin not in self._variable.changes:
            return None
        deletions = (b for b in self._variable.symbol.bindings if b.owner is origin.node)
        return self._variable.handler_of(origin) or next(deletions, Binding(None, None)).node

    def _blamed(self, path: Path) -> Miss | None:
        """The last chance that the path has to bind it; for a loop that is, the loop's end."""
        misses = list(filter(None, map(self._misses.miss, path)))
        if any(miss.shape is shapes.HANDLER_FALLS for miss in misses):
            misses = [miss for miss in misses if isinstance(miss.statement, TRIES)]
        return misses[-1] if misses else None

    def _failure(self, path: Path, shape: Shape) -> Failure:
        deletion = self._deletion(path)
        miss = self._blamed(path)
        supplier = self._misses.supplier_in([miss.statement] if miss else [])
        supplier = supplier or next(iter(self._misses.suppliers), None)
        events = events_of(path, self._read, self._misses, deletion)
        return Failure(self._read, shape, miss, supplier, deletion, events)
