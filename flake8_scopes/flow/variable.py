"""Which bindings of one variable reach a point, and whether "unbound" does."""

from __future__ import annotations

import ast
from collections.abc import Callable, Collection
from contextlib import suppress

from ..caching import cached
from ..meaning.ancestry import Ancestry
from ..meaning.guards import Guard, guards_of
from ..symtable import Binding, Symbol
from ..syntax import FOR_LOOPS, Node
from .answers import Reach
from .budget import Budget, OutOfBudget
from .conditions import both
from .effects import Effects
from .graph import Branch, Graph, Raising, Step, Way
from .paths import BLOCK, ORIGIN, PASS, Path, Search, Verdict
from .solver import Cases

_SAMPLE = 30

Bar = Callable[[Step], bool]


def is_unlikely(step: Step) -> bool:
    """Whether the step is possible in principle, though nothing in the code leads to it."""
    if type(step) is Raising:
        return step.node is None
    return isinstance(step, Branch) and step.way is Way.UNLIKELY


class Variable:
    """Its *origins* are the entry and the steps that bind or unbind it."""

    def __init__(self, symbol: Symbol, effects: Effects, ancestry: Ancestry) -> None:
        self.symbol = symbol
        self.graph: Graph = effects.graph
        self.changes = effects.bindings(symbol.name)
        self.stops = sorted(step.index for step in self.changes)
        self._effects = effects
        self._ancestry = ancestry

    def reach(self, node: Node | None) -> Reach | None:
        """What reaches a read or a nested scope's node; None for `node` means the end.

        Only feasible paths count. Returns None for code that never runs, or if unknown.
        """
        step = self.graph.exit if node is None else self.graph.step_at(node)
        if step is None:
            return None
        budget = self.graph.budget
        budget.grant()
        try:
            origins = self.origins(step, budget)
            if len(origins) > 1:
                origins = [origin for origin in origins if self._leads(origin, step, node)]
        except OutOfBudget:
            return None
        found = list(map(self.changes.get, origins))
        return Reach(list(dict.fromkeys(filter(None, found))), None in found)

    def can_reach(self, target: Node, read: Node) -> bool:
        """Whether the value that `target` binds can get to a read."""
        steps = self._steps_by_target.get(target, [])
        return self._origin(read, steps.__contains__) is not None

    @cached
    def _steps_by_target(self) -> dict[Node, list[Step]]:
        found: dict[Node, list[Step]] = {}
        for step, binding in self.changes.items():
            found.setdefault(binding and binding.node, []).append(step)
        return found

    def handler_deletion(self, node: Node) -> ast.ExceptHandler | None:
        """A handler whose deletion of the variable can still hold at `node`."""
        origin = self._origin(node, self.handler_of)
        return self.handler_of(origin) if origin else None

    def handler_of(self, step: Step) -> ast.ExceptHandler | None:
        """The handler at whose end this step deletes the variable."""
        return self.graph.handlers.get(step) if step in self.changes else None

    def _origin(self, node: Node, is_wanted: Callable[[Step], object]) -> Step | None:
        if step := self.graph.step_at(node):
            self.graph.budget.grant()
            with suppress(OutOfBudget):
                wanted = filter(is_wanted, self.origins(step, self.graph.budget))
                return next((origin for origin in wanted if self._leads(origin, step, node)), None)
        return None

    def _leads(self, origin: Step, goal: Step, node: Node) -> bool:
        cases = self.cases_of(self.guards_within(goal, node))
        path = self.path(goal, cases, [origin], is_unlikely, self.graph.budget, is_strict=True)
        return path is not None

    def focus_for(self, guards: list[Guard]) -> set[Node]:
        """The tests that matter most to a read with these guards."""
        return self._steering.union(guard.test for guard in guards)

    @cached
    def _steering(self) -> set[Node]:
        """The tests of the statements that choose whether the variable changes."""
        found: set[Node] = set()
        owners = {binding.owner for binding in self.symbol.bindings[:_SAMPLE]}
        for owner in (owner for owner in owners if isinstance(owner, ast.stmt)):
            for _, parent in self._ancestry.climb(owner):
                if parent is self.graph.scope.node:
                    break
                if type(parent) is ast.If and parent.test not in found:
                    found.update(link.test for link in self._ancestry.chain_of(parent))
        return found

    def guards_within(self, step: Step, node: Node) -> list[Guard]:
        """The conditions within a step on which it depends whether `node` is evaluated."""
        return list(guards_of(self._ancestry, node, step.node)) if step.node else []

    def cases_of(self, guards: list[Guard]) -> Cases:
        """What holds past these guards, innermost first. A loop has names of their own."""
        cases: Cases = [[]]
        for guard in guards:
            if isinstance(guard.owner, (ast.comprehension, *FOR_LOOPS)):
                cases = [[]]
            else:
                cases = both(cases, self._effects.conditions.of(guard.test, guard.truth))
        return cases

    def bindings_at(self, origins: list[Step]) -> list[Binding]:
        return list(dict.fromkeys(filter(None, map(self.changes.get, origins))))

    def origins(
        self, step: Step, budget: Budget, is_barred: Bar | None = None,
        stops: list[int] | None = None,
    ) -> list[Step]:
        """The origins that lead to `step` if conditions are ignored. `is_barred` sees `stops`."""
        graph, changes, all_stops = self.graph, self.changes, [stops or self.stops]
        found = []
        todo, seen = [step], set()
        for current in todo:
            befores = graph.predecessors(current, all_stops)
            budget.spend(len(befores))
            for before in befores:
                if before not in seen:
                    seen.add(before)
                    if before in changes or before is graph.entry:
                        found.append(before)
                    elif not (is_barred and is_barred(before)):
                        todo.append(before)
        return sorted(found, key=lambda origin: origin.index)

    def path(
        self, goal: Step, cases: Cases, origins: Collection[Step], is_barred: Bar, budget: Budget,
        is_strict: bool, stops: list[int] | None = None, focus: set[Node] | None = None,
    ) -> Path | None:
        """A feasible path from one of `origins` to `goal` that does not change the variable."""
        graph, changes = self.graph, self.changes
        floor = -1
        if graph.entry in origins:  # no need to walk all the way back to it
            floor = graph.top_level_start(min([goal.index, *(stops or self.stops)[:1]]))

        def judge(step: Step) -> Verdict:
            if step in origins or step.index < floor:
                return ORIGIN
            return BLOCK if step in changes or is_barred(step) else PASS

        search = Search(self._effects, budget, is_strict, focus)
        return search.path_to(goal, cases, judge, stops or self.stops)
