"""Reads that find their variable unbound, and how sure that is.

A path *misses* the variable where it takes one way through a statement and another way would
have bound it. Some misses are spelled out by the code, such as a handler that falls through.
Others are usually ruled out by something that the code does not say, such as a loop that never
runs. A *guard* is a condition between the miss and the read, which may be how the author knows
that the variable is bound. The split follows the evidence in docs/measurements.md.
"""

from __future__ import annotations

import ast
import enum
from collections.abc import Iterator
from typing import NamedTuple

from ..symtable import BindingKind
from ..syntax import LOOPS, Node, default_of, start
from .graph import Arm, Assume, Bind, Catch, Jump, Span, Step, Unbind, Way
from .paths import OutOfBudget, Path, Search
from .variable import Variable, handler_of, is_unlikely


class Certainty(enum.IntEnum):
    """Strongest first."""

    DELETED_BY_HANDLER = enum.auto()
    NEVER_BOUND = enum.auto()
    SPELLED_OUT = enum.auto()
    POSSIBLE = enum.auto()
    RULED_OUT = enum.auto()


class Failure(NamedTuple):
    read: ast.Name
    certainty: Certainty
    deletion: Node | None = None  # the `del` target or the handler that unbinds the variable
    miss: Arm | None = None
    supplier: Node | None = None  # a binding that the miss goes around


def first_failure(variable: Variable, reads: list[ast.Name], weakest: Certainty) -> Failure | None:
    """The surest failure among `reads`, the first of its kind, if it is at least `weakest`."""
    steps = variable.graph.step_of
    reads = sorted((read for read in reads if read in steps), key=start)
    variable.grant_budget(len(reads))
    best = None
    try:
        states = variable.states_at({steps[read] for read in reads})
        for read in reads:
            state = states[steps[read]]
            if False in state and (failure := _Read(variable, read).fail(True in state, weakest)):
                best = failure
                if failure.certainty is Certainty.DELETED_BY_HANDLER:
                    break
                weakest = Certainty(failure.certainty - 1)
    except OutOfBudget:
        pass
    return best


class _Read:
    """One read that some path reaches with the variable unbound."""

    def __init__(self, variable: Variable, read: ast.Name) -> None:
        self.variable = variable
        self.graph = variable.graph
        self.read = read
        self.step = self.graph.step_of[read]
        origins = variable.origins(self.step)
        self.suppliers = [origin.index for origin in origins if type(origin) is Bind]
        self.sources = {origin for origin in origins if type(origin) is not Bind}

    def fail(self, can_succeed: bool, weakest: Certainty) -> Failure | None:
        if not can_succeed:
            self.suppliers = []
        for failure in self._candidates(can_succeed, weakest):
            if failure.certainty <= weakest:
                return failure
        return None

    def _candidates(self, can_succeed: bool, weakest: Certainty) -> Iterator[Failure]:
        handlers = {step for step in self.sources if handler_of(step)}
        if handlers and (path := self.variable.path(self.step, handlers, self._is_any_miss)):
            yield Failure(self.read, Certainty.DELETED_BY_HANDLER, _deletion_in(path))
        if weakest is Certainty.DELETED_BY_HANDLER:
            return
        if not can_succeed:
            if path := self.variable.path(self.step, self.sources, is_unlikely):
                yield Failure(self.read, Certainty.NEVER_BOUND, _deletion_in(path))
            return
        for allowed in Certainty.SPELLED_OUT, Certainty.POSSIBLE:
            if allowed <= weakest and (path := self._path_with_misses(allowed)):
                yield self._assess(path)

    def _path_with_misses(self, allowed: Certainty) -> Path | None:
        return self.variable.path(self.step, self.sources, lambda step: self._grade(step) > allowed)

    def _is_any_miss(self, step: Step) -> bool:
        return is_unlikely(step) or (self._is_miss(step) and type(step) is not Catch)

    def _is_miss(self, step: Step) -> bool:
        if not isinstance(step, Arm) or not step.span.holds(self.suppliers):
            return False
        return step.way is not Way.WRITTEN or not step.own.holds(self.suppliers)

    def _grade(self, step: Step) -> Certainty:
        """How sure a failure can be whose path has this step."""
        if not isinstance(step, Arm):
            return Certainty.SPELLED_OUT
        if is_unlikely(step):
            return Certainty.RULED_OUT
        if not self._is_miss(step):
            return Certainty.SPELLED_OUT
        if type(step) is Catch:
            return self._grade_catch(step)
        return Certainty.POSSIBLE if step.way in (Way.NO_MATCH, Way.LOOP_END) else Certainty.SPELLED_OUT

    def _grade_catch(self, step: Catch) -> Certainty:
        last_supplier = step.body.last_of(self.suppliers)
        if last_supplier is None or step.jump not in (Jump.CALL, Jump.LOOKUP, Jump.OPERATION):
            return Certainty.SPELLED_OUT
        if not step.is_catch_all:
            # The handler is there for the last thing that can raise.
            return Certainty.RULED_OUT if step.last_risk > last_supplier else Certainty.SPELLED_OUT
        if step.jump is Jump.OPERATION or (step.way is Way.FINALLY and step.jump is Jump.LOOKUP):
            return Certainty.POSSIBLE
        return Certainty.SPELLED_OUT

    def _assess(self, path: Path) -> Failure:
        links = list(path.walk())
        steps = [link.step for link in links]
        origin = next(index for index, link in enumerate(links) if link.is_origin)
        deletion = _deletion_in(path)
        misses = [step for step in steps[origin:] if isinstance(step, Arm) and self._is_miss(step)]
        if not misses and not deletion:  # only a later pass of a loop binds it
            return Failure(self.read, Certainty.RULED_OUT)
        cause = steps[origin] if deletion else misses[0]
        guards = self._guards(steps, steps.index(cause), misses)
        certainty = max(map(self._grade, steps[origin:]))
        loop = self._loop_that_supplies()
        if loop and any(guard in loop for guard in guards):
            certainty = Certainty.RULED_OUT
        elif guards or self._is_usually_false_alarm(steps, misses, loop):
            certainty = Certainty.POSSIBLE
        if not misses:
            return Failure(self.read, certainty, deletion)
        miss = max(misses, key=self._grade)
        supplier = self.graph.steps[miss.span.last_of(self.suppliers) or 0]
        return Failure(self.read, certainty, deletion, miss, getattr(supplier, "node", None))

    def _loop_that_supplies(self) -> Span | None:
        """The outermost loop around the read in which an earlier pass can bind the variable."""
        found, loop = None, self.step.loop
        while loop:
            found = loop if loop.holds(self.suppliers) else found
            loop = loop.outer
        return found

    def _guards(self, steps: list[Step], cause: int, misses: list[Arm]) -> list[Step]:
        """The conditions after the cause that the author may rely on to skip the read."""
        search = Search(self.graph)
        found = []
        for index in range(cause + 1, len(steps)):
            step = steps[index]
            if type(step) is Catch and step.way is Way.HANDLER and step not in misses:
                found += [step] if self.step in step.own else []
            elif type(step) is Assume and self._may_guard(step, steps[cause], steps, misses):
                found += [] if search.is_forced(step, steps[:index]) else [step]
        return found

    def _may_guard(self, step: Assume, cause: Step, steps: list[Step], misses: list[Arm]) -> bool:
        span = step.span
        if cause in span or any(miss in span for miss in misses):
            return False
        if self.step in span and not isinstance(span.node, LOOPS):
            return True
        # A loop around the read, or an early exit before it, counts if it looks related.
        if self.step not in span and not span.holds(self.graph.jumps):
            return False
        parts = {part for test in step.tests for part in test.parts}
        return any(self._is_related(parts, miss, steps) for miss in misses)

    def _is_related(self, parts: set[str], miss: Arm, steps: list[Step]) -> bool:
        if self._tests_optional_parameter(miss, steps):
            return False
        if any(miss.span.holds(self.graph.writes.get(part, ())) for part in parts):
            return True
        return any(parts & test.parts for step in _conditions_of(miss, steps) for test in step.tests)

    def _tests_optional_parameter(self, miss: Arm, steps: list[Step]) -> bool:
        scope = self.variable.symbol.scope
        for condition in _conditions_of(miss, steps):
            for test in condition.tests:
                for binding in scope.symbol(test.subject).bindings[:1]:
                    if binding.kind is BindingKind.PARAMETER:
                        if default_of(binding.owner, binding.node):
                            return True
        return False

    def _is_usually_false_alarm(self, steps: list[Step], misses: list[Arm], loop: Span | None) -> bool:
        lone_ifs = {miss for miss in misses if miss.way is Way.LONE_IF}
        if len(lone_ifs) > 1:  # a chain of `if`s that is meant to be exhaustive
            return True
        return False


def _conditions_of(miss: Arm, steps: list[Step]) -> list[Assume]:
    return [step for step in steps if type(step) is Assume and step.span is miss.span]


def _deletion_in(path: Path) -> Node | None:
    origin = next(link.step for link in path.walk() if link.is_origin)
    return origin.node if type(origin) is Unbind else None
