"""The part of the builder for the statements that catch exceptions."""

from __future__ import annotations

import ast
from collections.abc import Callable

from ..meaning.probes import exception_names, suppressed_by
from ..syntax import JUMPS, Node
from .cursor import Cursor, Frame
from .evaluation import Evaluator
from .graph import Branch, Catch, Step, Way, Write
from .solver import plain_test

_ANYTHING = {"BaseException"}


class Catcher:
    def __init__(
        self, cursor: Cursor, evaluator: Evaluator, block: Callable[[list[Node]], object]
    ) -> None:
        self._cursor = cursor
        self._evaluator = evaluator
        self._block = block

    def with_(self, node: Node) -> None:
        cursor = self._cursor
        for item in node.items:
            self._evaluator.evaluate(item.context_expr)
            if item.optional_vars:
                cursor.store(item.optional_vars)
        sources, raised = self._watch(node.body)
        ends = cursor.current
        self._pass_on(raised)
        suppressed = suppressed_by(cursor.scope, node)
        catch = Catch(Way.SUPPRESS if suppressed else Way.UNLIKELY, node)
        cursor.catch(catch, sources, raised, suppressed)
        cursor.current = ends + cursor.current

    def try_(self, node: Node) -> None:
        cursor = self._cursor
        cursor.add(Step())
        if not node.finalbody:
            self._try_except(node)
            return
        mark = len(cursor.sources)
        cursor.frames.append(Frame(JUMPS))
        self._try_except(node)
        self._close_sources()
        arrivals = cursor.frames.pop().arrivals
        # The clause is built once. A hidden variable remembers how it was entered, so that it is
        # left the same way; a copy for each way would be exponential when they nest.
        key = f"<finally {len(cursor.graph.steps)}>"
        ways = {ast.Pass: cursor.current, ast.Raise: [], **arrivals}
        entries = []
        for jump, steps in ways.items():
            cursor.current = steps
            if jump is ast.Raise:
                catch = Catch(Way.FINALLY, node, node.finalbody)
                cursor.catch(catch, cursor.sources[mark:], steps, _ANYTHING)
            elif jump is not ast.Pass:
                cursor.take(Way.FINALLY, node, node.finalbody)
            cursor.write(Write([key], [plain_test(key, "is", jump)]))
            entries += cursor.current
        del cursor.sources[mark:]
        cursor.current = entries
        self._block(node.finalbody)
        ends = cursor.current
        for jump, steps in reversed(ways.items()):
            cursor.current = ends if steps or jump is ast.Raise else []
            cursor.add(Branch(Way.ONWARDS, node, cases=[[plain_test(key, "is", jump)]]))
            if jump is not ast.Pass:
                cursor.jump(jump)

    def _try_except(self, node: Node) -> None:
        cursor = self._cursor
        if not node.handlers:
            self._block(node.body)
            return
        mark = len(cursor.sources)
        sources, raised = self._watch(node.body)
        if any("BaseException" in exception_names(handler) for handler in node.handlers):
            del cursor.sources[mark:]
        else:
            self._pass_on(raised)
        self._block(node.orelse)
        ends = list(cursor.take(Way.NO_EXCEPTION, node, node.body + node.orelse))
        for handler in node.handlers:
            catch = Catch(Way.HANDLER, node, handler.body)
            cursor.catch(catch, sources, raised, exception_names(handler), handler)
            self._handler(handler)
            ends += cursor.current
            if type(node) is ast.TryStar:  # the next clause may run after this one
                sources, raised = [], [catch, *cursor.current]
        cursor.current = ends

    def _handler(self, handler: ast.ExceptHandler) -> None:
        cursor = self._cursor
        if handler.type:
            self._evaluator.evaluate(handler.type)
        if not handler.name:
            self._block(handler.body)
            return
        mark = len(cursor.sources)
        cursor.bind(handler)
        cursor.frames.append(Frame((), handler))
        self._block(handler.body)
        ends = cursor.current
        if any(ast.Raise in frame.stops for frame in cursor.frames):
            cursor.catch(Catch(Way.UNCAUGHT, handler), cursor.sources[mark:], [], _ANYTHING)
            cursor.jump(ast.Raise)
        del cursor.sources[mark:]
        cursor.frames.pop()
        cursor.current = ends
        cursor.unbind(handler)

    def _watch(self, block: list[Node]) -> tuple[list[Step], list[Step]]:
        """Add a block. Return its steps that may raise, and those that certainly do."""
        cursor = self._cursor
        mark = len(cursor.sources)
        cursor.frames.append(Frame((ast.Raise,)))
        self._block(block)
        self._close_sources()
        return cursor.sources[mark:], cursor.frames.pop().arrivals.get(ast.Raise, [])

    def _close_sources(self) -> None:
        """An interrupt can also come after the last statement."""
        if self._cursor.current:
            self._cursor.sources.append(self._cursor.add(Step()))

    def _pass_on(self, raised: list[Step]) -> None:
        if raised:
            cursor = self._cursor
            current, cursor.current = cursor.current, raised
            cursor.add(Step())
            cursor.jump(ast.Raise)
            cursor.current = current
