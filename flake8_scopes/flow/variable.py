"""Which bindings of one variable reach a point, and whether "unbound" does."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Callable, Collection
from contextlib import suppress

from ..symtable import Symbol
from ..syntax import Node
from .answers import Reach
from .graph import Arm, Bind, Catch, Graph, Jump, OutOfBudget, Step, Unbind, Way
from .paths import Path, Search, Verdict

_SHARE = 400
_SHARE_PER_OCCURRENCE = 40


def is_unlikely(step: Step) -> bool:
    """Whether the step is possible in principle, though nothing in the code leads to it."""
    if type(step) is Catch:
        return step.jump is Jump.INTERRUPT
    return type(step) is Arm and step.way is Way.UNLIKELY


def handler_of(step: Step) -> ast.ExceptHandler | None:
    """The handler at whose end this step deletes a name."""
    return step.node if type(step) is Unbind and type(step.node) is ast.ExceptHandler else None


class Variable:
    def __init__(self, graph: Graph, symbol: Symbol) -> None:
        self.graph = graph
        self.symbol = symbol
        self.changes = graph.changes.get(symbol.name, [])
        self.change_steps = {graph.steps[index] for index in self.changes}
        self._bindings = {binding.node: binding for binding in symbol.bindings}

    def grant_budget(self, reads: int) -> None:
        self.graph.budget.grant(_SHARE + _SHARE_PER_OCCURRENCE * (len(self.changes) + reads))

    def reach(self, node: Node | None) -> Reach | None:
        """What reaches a read or a nested scope's node; None for `node` means the end.

        Only feasible paths count. Returns None for code that never runs, or if unknown.
        """
        step = self.graph.exit if node is None else self.graph.step_of.get(node)
        if step is None:
            return None
        self.graph.budget.grant(_SHARE)
        try:
            origins = self.origins(step)
            if len(origins) > 1:
                origins = [origin for origin in origins if self.path_from(origin, step)]
        except OutOfBudget:
            return None
        nodes = dict.fromkeys(origin.node for origin in origins if type(origin) is Bind)
        bindings = [self._bindings[found] for found in nodes if found in self._bindings]
        return Reach(bindings, any(type(origin) is not Bind for origin in origins))

    def can_reach(self, target: Node, read: Node) -> bool:
        """Whether the value that `target` binds can get to a read."""
        origin = self._origin(read, lambda step: type(step) is Bind and step.node is target)
        return origin is not None

    def handler_deletion(self, node: Node) -> ast.ExceptHandler | None:
        """A handler whose deletion of the variable can still hold at `node`."""
        origin = self._origin(node, handler_of)
        return handler_of(origin) if origin else None

    def _origin(self, node: Node, is_wanted: Callable[[Step], object]) -> Step | None:
        if step := self.graph.step_of.get(node):
            self.graph.budget.grant(_SHARE)
            with suppress(OutOfBudget):
                wanted = filter(is_wanted, self.origins(step))
                return next((origin for origin in wanted if self.path_from(origin, step)), None)
        return None

    def origins(self, step: Step, is_barred: Callable[[Step], bool] | None = None) -> list[Step]:
        """The bindings, deletions and entry that lead to `step` if conditions are ignored."""
        found = []
        todo, seen = [step], {step}
        for current in todo:
            if current in self.change_steps or current is self.graph.entry:
                found.append(current)
                continue
            if is_barred and isinstance(current, Arm) and is_barred(current):
                continue
            for before in self.graph.predecessors(current, [self.changes]):
                if before not in seen:
                    seen.add(before)
                    todo.append(before)
        return sorted(found, key=lambda origin: origin.index)

    def path_from(self, origin: Step, goal: Step) -> Path | None:
        return self.path(goal, [origin], is_unlikely)

    def path(
        self, goal: Step, origins: Collection[Step], is_barred: Callable[[Step], bool]
    ) -> Path | None:
        """A feasible path from one of `origins` to `goal` that does not change the variable."""
        # Most searches fail, and usually for a reason that takes no conditions to see.
        if not any(origin in origins for origin in self.origins(goal, is_barred)):
            return None
        floor = -1
        if self.graph.entry in origins:  # no need to walk all the way back to it
            floor = self.graph.top_level_start(min([goal.index, *self.changes[:1]]))

        def judge(step: Step) -> Verdict:
            if step in origins:
                return Verdict.ORIGIN
            if step in self.change_steps or (isinstance(step, Arm) and is_barred(step)):
                return Verdict.BLOCK
            return Verdict.ORIGIN if step.index <= floor else Verdict.PASS

        return Search(self.graph).path_to(goal, judge, self.changes)

    def states_at(self, reads: Collection[Step]) -> dict[Step, set[bool]]:
        """For each read, whether the variable can be bound there (True) and unbound (False).

        Conditions are ignored, so a missing state is impossible. A read that fails ends its
        path, so that `total += 1` in a loop cannot supply its own first value.
        """
        after = self._successors(reads)
        states: defaultdict[Step, set[bool]] = defaultdict(set)
        todo = [(self.graph.entry, False)]
        for step, is_bound in todo:
            if is_bound in states[step]:
                continue
            states[step].add(is_bound)
            if step in self.change_steps:
                is_bound = type(step) is not Unbind
            elif step in reads and not is_bound:
                continue
            todo += [(following, is_bound) for following in after[step]]
        return {step: states[step] for step in reads}

    def _successors(self, reads: Collection[Step]) -> defaultdict[Step, list[Step]]:
        """Forward links for the part of the graph that matters to these reads."""
        stops = [self.changes, sorted(step.index for step in reads)]
        after: defaultdict[Step, list[Step]] = defaultdict(list)
        todo, seen = list(reads), set(reads)
        for step in todo:
            for before in self.graph.predecessors(step, stops):
                after[before].append(step)
                if before not in seen:
                    seen.add(before)
                    todo.append(before)
        return after
