"""The control-flow graph of one scope, linked backwards.

Steps are numbered in source order, so the steps of a statement are a range of numbers, its
*span*, and "does this statement bind x?" is a binary search. Every question walks backwards
from a read and jumps over the statements that cannot matter to it, which keeps its cost
independent of the size of the scope.
"""

from __future__ import annotations

import enum
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from operator import attrgetter

from ..syntax import Node
from .conditions import Test, known_after, tests_of


class Jump(enum.Enum):
    """A way to leave a block. The last five are exceptions, by what raises them."""

    END = enum.auto()
    BREAK = enum.auto()
    CONTINUE = enum.auto()
    RETURN = enum.auto()
    RAISE = enum.auto()
    CALL = enum.auto()  # also import, await, yield and division
    LOOKUP = enum.auto()  # a subscript
    OPERATION = enum.auto()  # an attribute, arithmetic, iteration, unpacking
    INTERRUPT = enum.auto()  # nothing that the code shows

    __hash__ = object.__hash__  # Enum's own is written in Python, and slow


EXCEPTIONS = frozenset([Jump.RAISE, Jump.CALL, Jump.LOOKUP, Jump.OPERATION, Jump.INTERRUPT])


class Way(enum.Enum):
    """A way through a statement that has several."""

    WRITTEN = enum.auto()  # an `if`, `elif`, `else` or `case` block
    LONE_IF = enum.auto()  # past an `if` that has no other arm
    NO_MATCH = enum.auto()  # past a chain or `match` that has no catch-all
    LOOP_END = enum.auto()  # out of a loop that never ran, or ran out
    BREAK = enum.auto()  # out of a loop, past its `else`
    SHORT_CIRCUIT = enum.auto()  # past the rest of an expression
    NO_EXCEPTION = enum.auto()  # through a `try` and its `else`
    HANDLER = enum.auto()
    SUPPRESS = enum.auto()
    FINALLY = enum.auto()  # into it by any way but the end of the `try`
    UNLIKELY = enum.auto()  # past a call that should not return, or an error that `with` ate


class Span:
    __slots__ = ("node", "block", "first", "last", "outer")

    def __init__(self, node: Node, first: int, outer: Span | None = None) -> None:
        self.node = node
        self.block: list[Node] = []  # for an arm, its statements
        self.first = first
        self.last = first - 1
        self.outer = outer  # for a loop, the loop around it

    def __contains__(self, step: Step) -> bool:
        return self.first <= step.index <= self.last

    def last_of(self, indexes: Sequence[int]) -> int | None:
        """The last of some sorted step numbers that lies in this span."""
        position = bisect_right(indexes, self.last)
        return indexes[position - 1] if position and indexes[position - 1] >= self.first else None

    def holds(self, indexes: Sequence[int]) -> bool:
        return self.last_of(indexes) is not None


class Step:
    """A point in the code. A plain step only evaluates expressions or joins paths."""

    __slots__ = ("index", "before", "block", "loop")

    index: int
    before: list[Step]
    block: list[Step] | None  # if it starts a statement: the starts of all in the same block
    loop: Span | None  # the innermost loop around it


class Assume(Step):
    """Passed only when `node` came out as `truth`. `span` is the construct that it steers."""

    __slots__ = ("node", "truth", "span", "_tests")

    def __init__(self, span: Span, node: Node, truth: bool, tests: list[Test] | None = None):
        self.span = span
        self.node = node
        self.truth = truth
        self._tests = tests

    @property
    def tests(self) -> list[Test]:
        if self._tests is None:
            self._tests = tests_of(self.node, self.truth)
        return self._tests


class Write(Step):
    """Changes `key`, a part of conditions, to `value` or to something of which `known` holds."""

    __slots__ = ("key", "value", "_known")

    def __init__(self, key: str, value: Node = None, known: list[Test] | None = None) -> None:
        self.key = key
        self.value = value
        self._known = known

    @property
    def known(self) -> list[Test]:
        if self._known is None:
            self._known = known_after(self.key, self.value)
        return self._known


class Bind(Write):
    """Gives one of the scope's variables a value."""

    __slots__ = ("node",)
    node: Node


class Unbind(Write):
    """A `del`, or the end of the handler that named the variable."""

    __slots__ = ("node",)
    node: Node


class Arm(Step):
    """The start of one way through the statement `span`; `own` covers that way's code."""

    __slots__ = ("way", "span", "own")

    def __init__(self, way: Way, span: Span, own: Span) -> None:
        self.way = way
        self.span = span
        self.own = own


class Catch(Arm):
    """An arm entered by a jump out of the statements `body`."""

    __slots__ = ("jump", "body", "is_catch_all", "last_risk")

    jump: Jump
    body: Span
    is_catch_all: bool
    last_risk: int  # the last step, up to the end of `body`, that may raise what this arm catches


_TOP_UPS = 8


class OutOfBudget(Exception):
    """The answer is unknown."""


class Budget:
    """Caps the steps that questions visit, so that time is linear in the size of the scope.

    Each question is granted a share in proportion to its own size, and all share one reserve.
    """

    def __init__(self, reserve: int) -> None:
        self._left = reserve
        self._top_ups = _TOP_UPS

    def top_up(self, steps: int) -> None:
        """Refill the reserve, which the first few variables of a scope may each ask for."""
        if self._top_ups:
            self._top_ups -= 1
            self.grant(steps)

    def grant(self, share: int) -> None:
        self._left = max(self._left, share)

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise OutOfBudget


_INDEX = attrgetter("index")


class Graph:
    entry: Step
    exit: Step  # the end of the code; nothing leads to it if the code never gets there
    budget: Budget

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.top_level: list[Step] = []  # the starts of the scope's own statements
        self.step_of: dict[Node, Step] = {}  # for reads, and for nodes that open a scope
        # Sorted step numbers:
        self.changes: defaultdict[str, list[int]] = defaultdict(list)  # variable -> (un)bindings
        self.writes: defaultdict[str, list[int]] = defaultdict(list)  # part -> writes
        self.jumps: list[int] = []

    def predecessors(self, step: Step, stops: Iterable[Sequence[int]]) -> list[Step]:
        """Where to go from `step`, skipping the statements before it that hold none of `stops`."""
        self.budget.spend(len(step.before))
        if step.block and step is not step.block[0]:
            latest = -1
            for indexes in stops:
                if position := bisect_left(indexes, step.index):
                    latest = max(latest, indexes[position - 1])
            landing = step.block[bisect_right(step.block, latest, key=_INDEX)]
            if landing is not step:
                return [landing]
        return step.before

    def top_level_start(self, index: int) -> int:
        """The first step of the scope's own statement that holds step `index`."""
        position = bisect_right(self.top_level, index, key=_INDEX)
        return self.top_level[position - 1].index if position else 0
