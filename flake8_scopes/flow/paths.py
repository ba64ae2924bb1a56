"""The search for a feasible path to a step.

It walks backwards and carries the *needs* of the path so far: the tests that must hold for it to
be taken. An assignment settles the needs about its target. A path whose needs contradict each
other is dropped.

A *strict* search drops a path only on proof. A lenient one also takes the author's word that a
repeated condition comes out the same, whatever is called in between, and that no number is NaN.

A search with a *focus* only learns from the tests in it.
That proves most reads bound in a few steps, but a path that it finds may be infeasible.
"""

from __future__ import annotations

import enum
from collections.abc import Callable, Iterator, Sequence

from ..syntax import Node
from .budget import Budget
from .effects import Change, Effects
from .graph import Branch, Catch, Graph, Step
from .solver import Cases, Test, consistent, plain_test

Needs = frozenset[Test]

# Beyond this many needs, one that nothing else in the scope mentions is forgotten; then, all are.
_FEW_NEEDS = 10
_MAX_NEEDS = 40
# Code this far before the origin of a path is not searched for a contradiction.
_STEPS_BEYOND_ORIGIN = 80


class Verdict(enum.Enum):
    """What a question makes of a step."""

    PASS = enum.auto()
    BLOCK = enum.auto()
    ORIGIN = enum.auto()


PASS, BLOCK, ORIGIN = Verdict

# A linked list of steps in the order in which they run.
_Link = tuple[Step, "_Link | None"]
# A step whose needs are known, the path from it on, and the steps to go beyond the origin, which
# are None until that is found.
_Entry = tuple[Step, Needs, _Link | None, int | None]
Path = list[Step]  # from the origin on; idle statements are left out


class Search:
    def __init__(
        self, effects: Effects, budget: Budget, is_strict: bool, focus: set[Node] | None
    ) -> None:
        self._graph = effects.graph
        self._focus = focus
        self._effects = effects
        self._budget = budget
        self._is_strict = is_strict
        self._contradicted: set[str] = set()  # the subjects that have ended some path
        self._stops: dict[Needs, list[Sequence[int]]] = {}
        self._names: dict[Needs, set[str]] = {}

    def path_to(
        self, goal: Step, cases: Cases, judge: Callable[[Step], Verdict], stops: Sequence[int]
    ) -> Path | None:
        """A feasible path from an origin to `goal`, where `cases` hold. `judge` sees `stops`."""
        graph, blamed = self._graph, self._contradicted
        exits = graph.jumps if self._focus is None else _indexes(graph, self._focus)
        seen: dict[tuple[Step, bool], list[Needs]] = {}
        stack: list[_Entry] = [(goal, n, None, None) for n in self._assume(frozenset(), cases)]
        # Repeats are looked at again if more subjects have turned out to matter since.
        repeats: list[_Entry] = []
        known_blame = 0
        while stack or (repeats and known_blame < len(blamed)):
            if not stack:
                stack, repeats = repeats, []
            step, needs, link, grace = entry = stack.pop()
            if grace is not None and (not grace or not needs or step is graph.entry):
                return list(_steps_of(link))
            befores = step.before
            if grace is None or step.block or len(befores) != 1 or type(step) is Catch:
                visits = seen.setdefault((step, grace is None), [])
                if visits and self._is_repeat(visits, needs):
                    known_blame = known_blame if repeats else len(blamed)
                    repeats.append(entry)
                    continue
                visits.append(needs)
                relevant = self._stops_for(needs)
                befores = graph.predecessors(
                    step, [stops, exits, *relevant] if grace is None else relevant
                )
            self._budget.spend(len(befores))
            for before in reversed(befores):
                verdict = judge(before) if grace is None else PASS
                if verdict is not BLOCK:
                    longer = (before, link) if grace is None else link
                    left = _STEPS_BEYOND_ORIGIN if verdict is ORIGIN else grace and grace - 1
                    for earlier in self._cross(before, needs):
                        stack.append((before, earlier, longer, left))
        return None

    def _stops_for(self, needs: Needs) -> list[Sequence[int]]:
        """The steps that may settle or contradict some needs."""
        if needs not in self._stops:
            effects, names = self._effects, self._names_of(needs)
            watched = names if self._focus is None or self._is_strict else {
                need.subject.partition(".")[0] for need in needs if effects.is_set_here(need)
            }
            self._stops[needs] = [
                effects.mentions(name) if name in watched else effects.writers(name)
                for name in names
            ]
        return self._stops[needs]

    def _names_of(self, needs: Needs) -> set[str]:
        if needs not in self._names:
            self._names[needs] = {part for need in needs for part in need.parts if "." not in part}
        return self._names[needs]

    def _is_repeat(self, visits: list[Needs], needs: Needs) -> bool:
        """An earlier visit failed; so will this one if it has the needs that were to blame."""
        blamed = self._contradicted
        for old in visits:
            self._budget.spend(1)
            if all(need in needs or need.subject not in blamed for need in old):
                return True
        return False

    def _cross(self, step: Step, needs: Needs) -> list[Needs]:
        """The needs before a step, given those after it: one set for each way in which it fits."""
        if isinstance(step, Branch):
            if step.test and self._focus is not None and step.test not in self._focus:
                return [needs]
            if step.cases is None:
                if step.test is None:
                    return [needs]
                step.cases = self._effects.conditions.of(step.test, step.truth)
            return self._assume(needs, step.cases)
        if not needs:
            return [needs]
        options = [needs]
        for change in self._effects.changes(step, self._names_of(needs)):
            options = [earlier for each in options for earlier in self._undo(change, each)]
        if step.node and (self._is_strict or any(map(self._effects.is_set_here, needs))):
            return [self._undisturbed(step, each) for each in options]
        return options

    def _undisturbed(self, step: Step, needs: Needs) -> Needs:
        effects = self._effects
        stale = [
            need for need in needs
            if (self._is_strict or effects.is_set_here(need)) and effects.may_disturb(step, need)
        ]
        return needs.difference(stale) if stale else needs

    def _undo(self, change: Change, needs: Needs) -> list[Needs]:
        key = change.key
        stale = [
            need for need in needs if key in need.parts
            and not (change.is_inside and need.operator == "is" and need.subject == key)
        ]
        if not stale:
            return [needs]
        if self._extended(needs, [*change.tests, *_remainders(change, stale)]) is None:
            return []
        options = [needs.difference(stale)]
        for need in stale:
            if change.value and need.subject == key:
                self._contradicted.add(key)  # to blame for whatever its heirs contradict
                cases = self._effects.conditions.restated(need, change.value)
                cases = [[test for test in case if not test.is_volatile] for case in cases]
                options = [more for each in options[:4] for more in self._assume(each, cases)]
        return options

    def _assume(self, needs: Needs, cases: Cases) -> list[Needs]:
        options = [self._extended(needs, case) for case in reversed(cases)]
        return [option for option in options if option is not None]

    def _extended(self, needs: Needs, tests: Sequence[Test]) -> Needs | None:
        for test in tests:
            if test in needs or (test.is_volatile and self._is_strict):
                continue
            rivals = [need for need in needs if need.subject == test.subject]
            if rivals and not consistent([test, *rivals], self._is_strict):
                self._contradicted.add(test.subject)
                return None
            if len(needs) < _FEW_NEEDS or (len(needs) < _MAX_NEEDS and self._effects.recurs(test)):
                needs |= {test}
        return needs


def _indexes(graph: Graph, tests: set[Node]) -> list[int]:
    return sorted(step.index for step in map(graph.step_at, tests) if step)


def _steps_of(link: _Link | None) -> Iterator[Step]:
    while link:
        step, link = link
        yield step


def _remainders(change: Change, needs: list[Test]) -> list[Test]:
    """The tests of `name % n` that follow from the name's new value."""
    values = [test for test in change.tests if test.operator == "==" and not test.by_length]
    numbers = [test.operand for test in values if test.subject == change.key]
    found = []
    for need in needs if numbers and type(numbers[0]) is int else ():
        name, _, divisor = need.subject.partition(" % ")
        if name == change.key and divisor and " " not in divisor:
            if numbers[0] == 0 or divisor.isdecimal():
                remainder = numbers[0] and numbers[0] % int(divisor)
                found.append(plain_test(need.subject, "==", remainder))
    return found
