"""The point where a graph grows: it adds steps, and routes jumps to where they land."""

from __future__ import annotations

import ast
from collections.abc import Collection, Sequence
from typing import TypeVar

from ..symtable import Scope
from ..syntax import Node, walk
from .graph import Branch, Catch, Graph, Step, Way, Write

S = TypeVar("S", bound=Step)
Jump = type  # the class of the statement that makes it; `ast.Raise` stands for any exception
Arrivals = dict[Jump, list[Step]]


class Frame:
    """A statement around the current point that stops some jumps, or deletes a handler's name."""

    def __init__(self, stops: Collection[Jump], handler: Node = None) -> None:
        self.stops = stops
        self.handler = handler
        self.arrivals: Arrivals = {}


class Cursor:
    def __init__(self, scope: Scope) -> None:
        self.graph = Graph(scope)
        self.scope = scope  # differs from the graph's inside a class body that runs in place
        self.current: list[Step] = []  # the steps that lead here; none if nothing does
        self.frames: list[Frame] = []
        self.sources: list[Step] = []  # the steps so far whose exceptions nothing has stopped

    def add(self, step: S, node: Node = None) -> S:
        steps = self.graph.steps
        step.node = node
        step.index = len(steps)
        step.before = self.current
        step.block = None
        steps.append(step)
        # Unreachable steps are numbered like others, but nothing follows from them.
        self.current = [step] if self.current else []
        return step

    def run(self, node: Node) -> None:
        """Add the step that evaluates a node, and may raise."""
        if self.current:
            step = self.add(Step(), node)
            self.graph.evaluating.append(step)
            self.sources.append(step)

    def take(self, way: Way, statement: Node, body: Sequence[Node] = ()) -> list[Step]:
        self.add(Branch(way, statement, body))
        return self.current

    def write(self, step: Write, node: Node = None) -> Write:
        self.add(step, node)
        for name in step.names:
            self.graph.writes.setdefault(name, []).append(step.index)
        return step

    def bind(self, *targets: Node) -> None:
        """Add the step that binds the names among these nodes."""
        if self.current:
            step = self.add(Step())
            for target in targets:
                self.graph.binders.setdefault(target, []).append(step)

    def store(self, target: Node) -> None:
        """Assign to the target of a loop, `with` or comprehension."""
        if type(target) is ast.Name:
            self.bind(target)
        else:
            self.run(target)
            self.bind(*walk(target))

    def unbind(self, handler: Node) -> None:
        if self.current:
            step = self.add(Step())
            self.graph.unbinders.setdefault(handler, []).append(step)
            self.graph.handlers[step] = handler

    def jump(self, jump: Jump) -> None:
        """Leave for the nearest frame that stops this jump, deleting handlers' names on the way."""
        if self.current:
            self.graph.jumps.append(len(self.graph.steps) - 1)
            for frame in reversed(self.frames):
                if frame.handler:
                    self.unbind(frame.handler)
                elif jump in frame.stops:
                    frame.arrivals.setdefault(jump, []).extend(self.current)
                    break
        self.current = []

    def catch(
        self, catch: Catch, sources: list[Step], raised: list[Step], caught: set[str],
        clause: ast.ExceptHandler | None = None,
    ) -> None:
        """Go on from an exception: one that a source may raise, or one that is `raised`."""
        catch.sources, catch.caught, catch.clause = sources, caught, clause
        self.current = raised
        self.current = [self.add(catch)]
