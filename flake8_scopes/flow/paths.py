"""The search for a feasible path to a read.

It walks backwards from the read and carries the *facts* that must hold for the path so far:
the outcomes of the conditions that it passed. An assignment settles the facts about its target.
A path whose facts contradict each other is dropped.
"""

from __future__ import annotations

import enum
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from .conditions import Test, consistent, restated
from .graph import Assume, Graph, OutOfBudget, Step, Write

Facts = frozenset[Test]

_MAX_FACTS = 60
# Code this far before the origin of a path is not searched for a contradiction.
_STEPS_BEYOND_ORIGIN = 120


class Verdict(enum.Enum):
    """What a question makes of a step."""

    PASS = enum.auto()
    BLOCK = enum.auto()
    ORIGIN = enum.auto()


class Path(NamedTuple):
    """A linked list of steps in the order in which they run. Idle statements are left out."""

    step: Step
    rest: Path | None
    is_origin: bool

    def walk(self) -> Iterator[Path]:
        link: Path | None = self
        while link:
            yield link
            link = link.rest


class Search:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._contradicted: set[str] = set()  # the subjects that have ended some path

    def path_to(
        self, goal: Step, judge: Callable[[Step], Verdict], stops: Sequence[int]
    ) -> Path | None:
        """A feasible path from an origin to `goal`. `judge` sees at least the steps `stops`."""
        graph = self._graph
        seen: dict[tuple[int, bool], list[Facts]] = {}
        relevant: dict[Facts, list[Sequence[int]]] = {}  # the steps that must not be skipped
        # `grace` counts down the steps beyond the origin, and is None until that is found.
        stack: list[tuple[Step, Facts, Path | None, int | None]] = [(goal, frozenset(), None, None)]
        while stack:
            step, facts, rest, grace = stack.pop()
            verdict = judge(step) if grace is None else Verdict.PASS
            if verdict is Verdict.BLOCK or (earlier := self.cross(step, facts)) is None:
                continue
            if verdict is Verdict.ORIGIN:
                grace = _STEPS_BEYOND_ORIGIN
            path = Path(step, rest, verdict is Verdict.ORIGIN)
            if grace is not None and (not grace or not earlier or step is graph.entry):
                return path
            if len(earlier) > _MAX_FACTS:
                raise OutOfBudget
            befores = step.before
            if step.block or len(befores) > 1:
                if self._is_repeat(seen.setdefault((step.index, grace is None), []), earlier):
                    continue
                if earlier not in relevant:
                    parts = {part for fact in earlier for part in fact.parts} & graph.writes.keys()
                    relevant[earlier] = [stops, graph.jumps, *(graph.writes[p] for p in parts)]
                befores = graph.predecessors(step, relevant[earlier])
            for before in reversed(befores):
                stack.append((before, earlier, path, grace and grace - 1))
        return None

    def _is_repeat(self, visits: list[Facts], facts: Facts) -> bool:
        """An earlier visit failed; so will this one if it has the facts that were to blame."""
        blamed = self._contradicted
        self._graph.budget.spend(len(visits))
        for old in visits:
            if all(fact in facts or fact.subject not in blamed for fact in old):
                return True
        visits.append(facts)
        return False

    def cross(self, step: Step, facts: Facts) -> Facts | None:
        """The facts before a step, given those after it; None if they cannot hold."""
        if type(step) is Assume:
            return self._extended(facts, step.tests)
        if not facts or not isinstance(step, Write):
            return facts
        stale = [fact for fact in facts if step.key in fact.parts]
        if not stale:
            return facts
        if self._extended(facts, step.known) is None:
            return None
        inherited = [
            test for fact in stale if fact.subject == step.key and step.value
            for test in restated(fact, step.value)
        ]
        if inherited:
            self._contradicted.add(step.key)  # to blame for whatever its heirs contradict
        return self._extended(facts.difference(stale), inherited)

    def _extended(self, facts: Facts, tests: list[Test]) -> Facts | None:
        for test in tests:
            if test not in facts:
                rivals = [fact for fact in facts if fact.subject == test.subject]
                if rivals and not consistent([test, *rivals]):
                    self._contradicted.add(test.subject)
                    return None
                facts |= {test}
        return facts
