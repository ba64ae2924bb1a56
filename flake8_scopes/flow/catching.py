"""Building a graph, part three: the statements that catch exceptions."""

from __future__ import annotations

import abc
import ast

from ..meaning.names import qualified_name
from ..meaning.probes import exception_names
from ..syntax import Node, last_name
from .conditions import plain_test
from .cursor import Arrivals
from .evaluation import Evaluator
from .graph import EXCEPTIONS, Arm, Assume, Catch, Jump, Span, Step, Way, Write

_ALL_JUMPS = frozenset(Jump)
_CATCH_ALLS = {"BaseException", "Exception", "SystemExit"}  # any call may raise these
_RAISED_BY_OPERATIONS = {"AttributeError", "TypeError", "OverflowError", "ArithmeticError"}


class Catcher(Evaluator, abc.ABC):
    @abc.abstractmethod
    def block(self, statements: list[Node]) -> list[Step]:
        """Add a list of statements, and return their first steps."""

    def with_(self, node: Node) -> None:
        suppressed = None
        for item in node.items:
            manager = item.context_expr
            self.evaluate(manager)
            self.risk(Jump.OPERATION)
            if type(manager) is ast.Call:
                if qualified_name(self.scope, manager.func) == "contextlib.suppress":
                    suppressed = (suppressed or set()) | set(map(last_name, manager.args))
            if item.optional_vars:
                self.store(item.optional_vars)
        span = self.open(node)
        with self.frame(EXCEPTIONS) as raised:
            self.block(node.body)
        self.close(span)
        ends = self.current
        if suppressed is None:
            self.current = [step for steps in raised.values() for step in steps]
            self.pass_by(Way.UNLIKELY, span)
        else:
            self._catch(Way.SUPPRESS, span, span, self.open(node), raised, suppressed)
        self.resume(raised)
        self.current = ends + self.current

    def try_(self, node: Node) -> None:
        if not node.finalbody:
            self._try_except(node)
            return
        body = self.open(node)
        with self.frame(_ALL_JUMPS) as arrivals:
            self._try_except(node)
        self.close(body)
        # The clause is built once. A hidden variable remembers how it was entered, so that it is
        # left the same way; a copy for each way would be exponential when they nest.
        key = f"<finally {body.first}>"
        own = self.open(node.finalbody[0])
        ways = {Jump.END: self.current, **arrivals}
        entries = []
        for jump, steps in ways.items():
            self.current = steps
            if jump is not Jump.END:
                self._catch(Way.FINALLY, body, body, own, {jump: steps}, {"BaseException"})
            self.write(Write(key, known=[plain_test(key, "is", jump)]))
            entries += self.current
        self.current = entries
        self.block(node.finalbody)
        self.close(own)
        ends = self.current
        for jump, steps in reversed(ways.items()):
            self.current = ends if steps else []
            self.add(Assume(self.open(node), node, True, [plain_test(key, "is", jump)]))
            if jump is not Jump.END:
                self.jump(jump)

    def _try_except(self, node: Node) -> None:
        if not node.handlers:
            self.block(node.body)
            return
        span, body, success = self.open(node), self.open(node), self.open(node)
        with self.frame(EXCEPTIONS) as raised:
            self.block(node.body)
        self.close(body)
        last_risks = dict(self.last_risks)
        self.block(node.orelse)
        self.close(success)
        success.block = node.orelse
        self.add(Arm(Way.NO_EXCEPTION, span, success))
        ends = list(self.current)
        raised = self._joined(raised)
        for handler in node.handlers:
            own = self.open(handler)
            own.block = handler.body
            caught = exception_names(handler)
            self._catch(Way.HANDLER, span, body, own, raised, caught, last_risks)
            if type(node) is ast.Try:
                self._handler(handler)
                raised = {} if "BaseException" in caught else raised
                ends += self.current
            else:  # the next `except*` clause may run after this one, however it ends
                with self.frame(EXCEPTIONS) as more:
                    self._handler(handler)
                ends += self.current
                more.setdefault(Jump.CALL, []).extend(self.current)
                for jump, steps in raised.items():
                    more.setdefault(jump, []).extend(steps)
                raised = self._joined(more)
            self.close(own)
        self.resume(raised)
        self.close(span)
        self.current = ends

    def _joined(self, arrivals: Arrivals) -> Arrivals:
        """One step for each kind of jump, so that many handlers share its many sources."""
        joined = {}
        for jump, steps in arrivals.items():
            self.current = steps
            self.add(Step())
            joined[jump] = self.current
        return joined

    def _catch(
        self, way: Way, span: Span, body: Span, own: Span, raised: Arrivals, caught: set[str],
        last_risks: dict[Jump, int] | None = None,
    ) -> None:
        last_risks = last_risks or self.last_risks
        likely = [Jump.RAISE, Jump.CALL, Jump.LOOKUP]
        likely += [Jump.OPERATION] * bool(caught & _RAISED_BY_OPERATIONS)
        entries = []
        for jump, steps in raised.items():
            self.current = steps
            step = self.add(Catch(way, span, own))
            step.jump, step.body, step.is_catch_all = jump, body, bool(caught & _CATCH_ALLS)
            step.last_risk = max(last_risks.get(risk, -1) for risk in likely)
            entries += self.current
        self.current = entries

    def _handler(self, handler: ast.ExceptHandler) -> None:
        if handler.type:
            self.evaluate(handler.type)
        if not handler.name:
            self.block(handler.body)
            return
        with self.frame((), handler):
            self.bind(handler.name, handler, known=[plain_test(handler.name, "truthy", None)])
            self.block(handler.body)
        self.unbind(handler.name, handler)
