"""Building a graph, part one: adding steps, and routing jumps to where they land."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import TypeVar

from ..symtable import Scope
from ..syntax import Node
from .conditions import Test
from .graph import EXCEPTIONS, Arm, Bind, Graph, Jump, Span, Step, Unbind, Way, Write

S = TypeVar("S", bound=Step)
Arrivals = dict[Jump, list[Step]]


class Frame:
    """A statement around the current point that stops some jumps, or deletes a handler's name."""

    def __init__(self, stops: Collection[Jump], handler: Node = None) -> None:
        self.stops = stops
        self.handler = handler
        self.arrivals: Arrivals = {}


class Cursor:
    def __init__(self, scope: Scope) -> None:
        self.graph = Graph()
        self.root = scope
        self.scope = scope  # differs from `root` inside a class body that runs in place
        self.current: list[Step] = []  # the steps that lead here; none if nothing does
        self.loop: Span | None = None
        self.catchers = 0  # the frames that stop exceptions
        self.last_risks: dict[Jump, int] = {}  # the latest step that may leave in each way
        self._frames: list[Frame] = []

    def add(self, step: S) -> S:
        steps = self.graph.steps
        step.index, step.before, step.block, step.loop = len(steps), self.current, None, self.loop
        steps.append(step)
        # Unreachable steps are numbered like others, but nothing follows from them.
        self.current = [step] if self.current else []
        return step

    def open(self, node: Node) -> Span:
        return Span(node, len(self.graph.steps), self.loop)

    def close(self, span: Span) -> None:
        span.last = len(self.graph.steps) - 1

    def pass_by(self, way: Way, span: Span) -> None:
        """Take a way through `span` that has no code of its own."""
        self.add(Arm(way, span, self.open(span.node)))

    def write(self, step: Write) -> None:
        self.graph.writes[step.key].append(self.add(step).index)

    def bind(
        self, name: str, node: Node, value: Node = None, known: list[Test] | None = None
    ) -> None:
        self._change(Bind(name, value, known), node)

    def unbind(self, name: str, node: Node) -> None:
        self._change(Unbind(name), node)

    def _change(self, step: Bind | Unbind, node: Node) -> None:
        self._record(step, node)
        self.risk(Jump.INTERRUPT)

    def _record(self, step: Bind | Unbind, node: Node) -> None:
        step.node = node
        self.write(step)
        if self.scope is self.root:
            self.graph.changes[self.root.mangle(step.key)].append(step.index)

    @contextmanager
    def frame(self, stops: Collection[Jump], handler: Node = None) -> Iterator[Arrivals]:
        frame = Frame(stops, handler)
        catches = Jump.RAISE in stops
        self._frames.append(frame)
        self.catchers += catches
        if catches:
            self.risk(Jump.INTERRUPT)
        yield frame.arrivals
        self.catchers -= catches
        self._frames.pop()

    def jump(self, jump: Jump) -> None:
        """Leave for the nearest frame that stops this jump, deleting handlers' names on the way."""
        if self.current and (self.catchers or jump not in EXCEPTIONS):
            for frame in reversed(self._frames):
                if frame.handler:
                    self._record(Unbind(frame.handler.name), frame.handler)
                elif jump in frame.stops:
                    frame.arrivals.setdefault(jump, []).extend(self.current)
                    break
        self.current = []

    def leave(self, jump: Jump) -> None:
        """A jump that the code spells out: whoever gets past it took another branch."""
        self.last_risks[jump] = index = self.add(Step()).index
        self.graph.jumps.append(index)
        self.jump(jump)

    def risk(self, jump: Jump) -> None:
        """An exception may be raised here."""
        if self.catchers:
            self.last_risks[jump] = len(self.graph.steps) - 1
            current = self.current
            self.jump(jump)
            self.current = current

    def resume(self, arrivals: Arrivals) -> None:
        """Send stopped jumps on their way."""
        current = self.current
        for jump, steps in arrivals.items():
            self.current = steps
            self.add(Step())
            self.jump(jump)
        self.current = current
