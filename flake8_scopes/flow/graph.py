"""The control-flow graph of one scope, linked backwards.

A *step* is a simple statement, or the part of a compound one that runs in one go. The builder
does not look inside it; a question that needs to know what a step does asks effects.py. Steps are
numbered in source order, so every question can jump over the statements that cannot matter to
it, which keeps its cost independent of the size of the scope.
"""

from __future__ import annotations

import ast
import enum
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from operator import attrgetter

from ..caching import cached
from ..symtable import Scope
from ..syntax import Node, Position, end, outer_start, start
from .budget import Budget
from .solver import Cases, Test


class Way(enum.Enum):
    """A way through a statement that has several."""

    ONWARDS = enum.auto()  # from one test to the next
    WRITTEN = enum.auto()  # into an `if`, `elif`, `else` or `case` block
    LONE_IF = enum.auto()  # past an `if` that has no other arm
    NO_MATCH = enum.auto()  # past a chain or `match` that has no catch-all
    NO_PASS = enum.auto()  # past a loop that never runs
    LOOP_END = enum.auto()  # out of a loop that has run out
    BREAK = enum.auto()
    SHORT_CIRCUIT = enum.auto()  # past the rest of an expression
    NO_EXCEPTION = enum.auto()  # out of a `try` and its `else`
    HANDLER = enum.auto()
    SUPPRESS = enum.auto()
    FINALLY = enum.auto()  # into it by any way but the end of the `try`
    UNCAUGHT = enum.auto()  # out of a handler, by an exception
    UNLIKELY = enum.auto()  # past a call that should not return, or an error that `with` ate


class Step:
    """Runs `node`, or only joins paths if it has none. Its reads come before its bindings."""

    __slots__ = ("node", "index", "before", "block")

    node: Node
    index: int
    before: list[Step]
    block: list[Step] | None  # if it starts a statement: the starts of all in the same block


class Write(Step):
    """Changes some names, of which `known` then holds. A name in <brackets> is the builder's."""

    __slots__ = ("names", "known")

    def __init__(self, names: Sequence[str], known: Sequence[Test] = ()) -> None:
        self.names = names
        self.known = known


class Branch(Step):
    """One way through `statement`, whose own code is `body`.

    It is taken when `test` comes out as `truth`, or when one of `cases` holds.
    """

    __slots__ = ("way", "statement", "body", "test", "truth", "cases")

    def __init__(
        self, way: Way, statement: Node, body: Sequence[Node] = (), test: Node = None,
        truth: bool = True, cases: Cases | None = None,
    ) -> None:
        self.way = way
        self.statement = statement
        self.body = body
        self.test = test
        self.truth = truth
        self.cases = cases


class Catch(Branch):
    """Entered when one of `sources` raises. `clause` is its handler, if it has one."""

    __slots__ = ("sources", "clause", "caught")

    sources: list[Step]  # emptied once they have become `Raising` steps in `before`
    clause: ast.ExceptHandler | None
    caught: set[str]


class Raising(Step):
    """A step's twin that raises, so it binds nothing."""

    __slots__ = ("catch",)

    def __init__(self, source: Step, catch: Catch) -> None:
        self.node, self.index = source.node, source.index
        self.before, self.block = source.before, source.block
        self.catch = catch


_INDEX = attrgetter("index")


class Graph:
    entry: Step
    exit: Step  # the end of the code; nothing leads to it if the code never gets there

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.steps: list[Step] = []
        self.top_level: list[Step] = []  # the starts of the scope's own statements
        self.evaluating: list[Step] = []  # the steps that run a piece of the source
        self.binders: dict[Node, list[Step]] = {}  # for a target that is no simple statement's
        self.unbinders: dict[Node, list[Step]] = {}  # for a handler, where it deletes its name
        self.handlers: dict[Step, ast.ExceptHandler] = {}  # the other way round
        self.openers: dict[Node, Step] = {}  # for a class, the step before its code
        # Sorted step numbers:
        self.writes: dict[str, list[int]] = {}  # of the `Write` steps, by name
        self.jumps: list[int] = []

    @cached
    def budget(self) -> Budget:
        """For the questions about which bindings reach a point."""
        return Budget(len(self.steps))

    @cached
    def _starts(self) -> list[Position]:
        starts = [outer_start(step.node) for step in self.evaluating]
        if starts != sorted(starts):
            self.evaluating.sort(key=lambda step: outer_start(step.node))
            starts.sort()
        return starts

    def step_at(self, node: Node) -> Step | None:
        """The step that runs a node; None in code that never runs."""
        if node in self.openers:
            return self.openers[node]
        position = start(node)
        index = bisect_right(self._starts, position)
        step = self.evaluating[index - 1] if index else None
        return step if step and position < end(step.node) else None

    def predecessors(self, step: Step, stops: Iterable[Sequence[int]]) -> list[Step]:
        """Where to go from `step`, skipping the statements before it that hold none of `stops`."""
        if block := step.block:
            here, latest = step.index, -1
            for indexes in stops:
                if (position := bisect_left(indexes, here)) and indexes[position - 1] > latest:
                    latest = indexes[position - 1]
            return block[bisect_right(block, latest, key=_INDEX)].before
        if type(step) is Catch and step.sources:
            step.before = [*step.before, *(Raising(source, step) for source in step.sources[::-1])]
            step.sources = []
        return step.before

    def top_level_start(self, index: int) -> int:
        """The first step of the scope's own statement that holds step `index`."""
        position = bisect_right(self.top_level, index, key=_INDEX)
        return self.top_level[position - 1].index if position else 0
