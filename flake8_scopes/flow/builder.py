"""Building a graph, part three: statements."""

from __future__ import annotations

import ast
from collections.abc import Callable
from typing import Any

from ..symtable import Scope
from ..symtable.collect import split_pattern
from ..symtable.flags import COMPREHENSION, FUNCTION, LAMBDA
from ..syntax import (
    SEQUENCES, UNKNOWN, Node, annotations_of, captured_name, children, defaults, if_chain,
    imported_name, last_name, literal, parameters, run_nested,
)
from .conditions import CALL_RESULTS, Test, plain_test, test_on
from .cursor import Arrivals
from .evaluation import DIVISIONS, Evaluator
from .exits import Exits
from .graph import EXCEPTIONS, Arm, Assume, Budget, Catch, Graph, Jump, Span, Step, Way, Write
from .guards import exception_names
from .iterables import Counter, counter_of, passes_of
from .names import Definitions, qualified_name

_LOOP_JUMPS = (Jump.BREAK, Jump.CONTINUE)
_ALL_JUMPS = frozenset(Jump)
_CATCH_ALLS = {"BaseException", "Exception", "SystemExit"}  # any call may raise these
_RAISED_BY_OPERATIONS = {"AttributeError", "TypeError", "OverflowError", "ArithmeticError"}
_RESERVE = 20_000
_RESERVE_PER_STEP = 10


class Builder(Evaluator):
    def __init__(self, scope: Scope, definitions: Definitions, exits: Exits) -> None:
        super().__init__(scope)
        self._definitions = definitions
        self._exits = exits
        table = scope.table
        self._eager_annotations = table.version < (3, 14) and not table.postponed_annotations

    def build(self) -> Graph:
        graph, scope = self.graph, self.root
        graph.entry = self.add(Step())
        self.current = [graph.entry]
        if scope.kind is FUNCTION or scope.kind is LAMBDA:
            for parameter in parameters(scope.node.args):
                self.bind(parameter.arg, parameter)
        if scope.kind is LAMBDA:
            self.evaluate(scope.node.body)
        elif scope.kind is COMPREHENSION:
            run_nested(self.comprehension(scope.node))
        else:
            graph.top_level = self.block(scope.node.body)
        graph.exit = self.add(Step())
        graph.budget = Budget(_RESERVE + _RESERVE_PER_STEP * len(graph.steps))
        return graph

    def block(self, statements: list[Node]) -> list[Step]:
        starts: list[Step] = []
        for statement in statements:
            if not self.current:
                break
            step = self.add(Step())
            step.block = starts
            starts.append(step)
            if visit := _VISITORS.get(type(statement)):
                visit(self, statement)
        if self.current and statements and type(statements[-1]) is ast.Expr:
            self._halt_after(statements[-1].value)
        return starts

    def _arm(self, span: Span, own: Span, statements: list[Node]) -> list[Step]:
        own.block = statements
        self.add(Arm(Way.WRITTEN, span, own))
        self.block(statements)
        self.close(own)
        return self.current

    # Simple statements.

    def _expression(self, node: ast.Expr) -> None:
        value = node.value
        self.evaluate(value)
        if type(value) is ast.BinOp and isinstance(value.op, DIVISIONS) and literal(value.right) == 0:
            self.leave(Jump.RAISE)

    def _halt_after(self, value: Node) -> None:
        if self._exits.never_completes(self.scope, value):
            self.graph.jumps.append(len(self.graph.steps))
            self.pass_by(Way.UNLIKELY, self.open(value))

    def _assign(self, node: ast.Assign) -> None:
        self.evaluate(node.value)
        for target in node.targets:
            self.store(target, node.value)

    def _augmented_assign(self, node: ast.AugAssign) -> None:
        target = node.target
        self.evaluate(target, node.value)
        self.risk(Jump.OPERATION)
        if type(target) is ast.Name:
            self.bind(target.id, target, known=[plain_test(target.id, "is", None, truth=False)])
        else:
            self.overwrite(target)

    def _annotated_assign(self, node: ast.AnnAssign) -> None:
        if node.value:
            self.evaluate(node.value)
            self.store(node.target, node.value)
        elif type(node.target) is not ast.Name:
            self.evaluate(node.target)
        if self._eager_annotations and self.scope.kind is not FUNCTION:
            self.evaluate(node.annotation)

    def _delete(self, node: ast.Delete) -> None:
        stack: list[Node] = node.targets[::-1]
        while stack:
            target = stack.pop()
            if isinstance(target, SEQUENCES):
                stack += reversed(target.elts)
                continue
            self.evaluate(target)
            if type(target) is ast.Name:
                self.unbind(target.id, target)
            else:
                self.overwrite(target)

    def _import(self, node: Node) -> None:
        self.risk(Jump.CALL)
        for alias in node.names:
            name = imported_name(alias)
            self.bind(name, alias, known=[plain_test(name, "is", None, truth=False)])

    def _function(self, node: Node) -> None:
        annotations = annotations_of(node, parameters(node.args)) if self._eager_annotations else []
        self.evaluate(*node.decorator_list, *defaults(node.args), *annotations)
        self.mark(node)
        self._define(node)

    def _class(self, node: ast.ClassDef) -> None:
        self.evaluate(*node.decorator_list, *node.bases, *node.keywords)
        self.mark(node)
        outer = self.scope
        self.scope = self._definitions.scope_of(node) or outer
        self.block(node.body)
        self.scope = outer
        self._define(node)

    def _define(self, node: Node) -> None:
        if node.decorator_list or getattr(node, "bases", None):
            self.risk(Jump.CALL)
        self.bind(node.name, node, known=[plain_test(node.name, "truthy", None)])

    def _type_alias(self, node: Node) -> None:
        self.bind(node.name.id, node.name)

    def _jump(self, node: Node) -> None:
        self.evaluate(*children(node))
        self.leave(Jump[type(node).__name__.upper()])

    def _assert(self, node: ast.Assert) -> None:
        span = self.open(node)
        failing = self.branch(node.test, span)
        passing, self.current = self.current, failing
        if node.msg:
            self.evaluate(node.msg)
        self.leave(Jump.RAISE)
        self.close(span)
        self.current = passing

    # Branches.

    def _if(self, node: ast.If) -> None:
        span = self.open(node)
        chain = if_chain(node)
        ends = []
        for link in chain:
            failing = self.branch(link.test, span)
            ends += self._arm(span, self.open(link), link.body)
            self.current = failing
        if otherwise := chain[-1].orelse:
            self._arm(span, self.open(otherwise[0]), otherwise)
        else:
            self.pass_by(Way.LONE_IF if len(chain) == 1 else Way.NO_MATCH, span)
        self.close(span)
        self.current = ends + self.current

    def _match(self, node: ast.Match) -> None:
        span = self.open(node)
        self.evaluate(node.subject)
        ends = []
        for case in node.cases:
            own = self.open(case.pattern)
            values, patterns = split_pattern(case.pattern)
            self.evaluate(*values)
            failing = []
            if not _is_irrefutable(case.pattern):
                failing = self._fork_on(span, _pattern_tests(node.subject, case.pattern))
            for pattern in patterns:
                if name := captured_name(pattern):
                    self.bind(name, pattern)
            if case.guard:
                failing += self.branch(case.guard, span)
            ends += self._arm(span, own, case.body)
            self.current = failing
        self.pass_by(Way.NO_MATCH, span)
        self.close(span)
        self.current = ends + self.current

    def _fork_on(self, span: Span, tests: list[Test]) -> list[Step]:
        """Like `branch`, for a condition that is the conjunction of `tests`, or unknown."""
        origin = self.current
        self.add(Assume(span, span.node, False, [tests[0].negated()] if len(tests) == 1 else []))
        failing, self.current = self.current, origin
        self.add(Assume(span, span.node, True, tests))
        return failing

    # Loops.

    def _while(self, node: ast.While) -> None:
        span = self.loop = self.open(node)
        head = self.add(Step())
        finished = self.branch(node.test, span)
        tests = [step for step in self.graph.steps[head.index:] if isinstance(step, Assume)]
        breaks = self._loop_body(node)
        self.close(span)
        # A condition that the body never visibly changes must change unseen, or the loop is stuck.
        for test in {test for step in tests if step.truth for test in step.tests}:
            if not any(span.holds(self.graph.writes.get(part, ())) for part in test.parts):
                for part in sorted(test.parts):
                    self.write(Write(part))
        head.before = head.before + self.current
        self._end_loop(span, finished, breaks)

    def _for(self, node: Node) -> None:
        self.evaluate(node.iter)
        self.risk(Jump.OPERATION)
        passes = passes_of(self.scope, node.iter)
        counter = counter_of(self.scope, node.target, node.iter)
        span = self.open(node)
        finished = [] if passes.conditions == [] else self._fork_on(span, passes.conditions or [])
        self.loop = span
        self._bind_targets(node.target, counter, is_first=True)
        head = self.add(Step())
        breaks = self._loop_body(node)
        self.risk(Jump.OPERATION)
        repeating = self.current
        if not passes.is_endless:
            if counter and self.graph.writes[counter.name][-1] < head.index:
                self.add(Assume(span, node, False, counter.last))
            finished += self.current
        self.current = repeating
        self._bind_targets(node.target, counter, is_first=False)
        head.before = head.before + self.current
        self._end_loop(span, finished, breaks)

    def _bind_targets(self, target: Node, counter: Counter | None, is_first: bool) -> None:
        self.store(target)
        if counter:
            self.write(Write(counter.name, known=counter.first if is_first else counter.later))

    def _loop_body(self, node: Node) -> list[Step]:
        """Stay at the end of a pass, and return the steps that break."""
        with self.frame(_LOOP_JUMPS) as arrivals:
            self.block(node.body)
        self.current = self.current + arrivals.get(Jump.CONTINUE, [])
        self.write(Write(CALL_RESULTS))
        return arrivals.get(Jump.BREAK, [])

    def _end_loop(self, span: Span, finished: list[Step], breaks: list[Step]) -> None:
        self.close(span)
        self.loop = span.outer
        whole = Span(span.node, span.first)
        self.current = breaks
        self.add(Arm(Way.BREAK, whole, span))
        breaks, self.current = self.current, finished
        self.pass_by(Way.LOOP_END, span)
        self.block(span.node.orelse)
        self.close(whole)
        self.current = self.current + breaks

    # Exceptions.

    def _with(self, node: Node) -> None:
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

    def _try(self, node: Node) -> None:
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
        self.block(node.orelse)
        self.close(success)
        success.block = node.orelse
        self.add(Arm(Way.NO_EXCEPTION, span, success))
        ends = list(self.current)
        last_risks = {jump: max(step.index for step in steps) for jump, steps in raised.items()}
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
                raised = self._joined({j: raised.get(j, []) + more.get(j, []) for j in raised | more})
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
        if last_risks is None:
            last_risks = {j: max(step.index for step in steps) for j, steps in raised.items()}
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


def _alternatives(pattern: Node) -> list[Node]:
    found, todo = [], [pattern]
    for node in todo:
        if type(node) is ast.MatchOr or (type(node) is ast.MatchAs and node.pattern):
            todo += children(node)
        else:
            found.append(node)
    return found


def _is_irrefutable(pattern: Node) -> bool:
    return ast.MatchAs in map(type, _alternatives(pattern))


def _pattern_tests(subject: Node, pattern: Node) -> list[Test]:
    """The test that a pattern of constants makes."""
    values = tuple(
        option.value if type(option) is ast.MatchSingleton
        else literal(option.value) if type(option) is ast.MatchValue else UNKNOWN
        for option in _alternatives(pattern)
    )
    return [] if UNKNOWN in values else test_on(subject, "in", values, True)


_VISITORS: dict[type, Callable[[Builder, Any], None]] = {
    ast.Expr: Builder._expression,
    ast.Assign: Builder._assign,
    ast.AugAssign: Builder._augmented_assign,
    ast.AnnAssign: Builder._annotated_assign,
    ast.Delete: Builder._delete,
    ast.Import: Builder._import,
    ast.ImportFrom: Builder._import,
    ast.FunctionDef: Builder._function,
    ast.AsyncFunctionDef: Builder._function,
    ast.ClassDef: Builder._class,
    getattr(ast, "TypeAlias", type(None)): Builder._type_alias,
    ast.Return: Builder._jump,
    ast.Raise: Builder._jump,
    ast.Break: Builder._jump,
    ast.Continue: Builder._jump,
    ast.Assert: Builder._assert,
    ast.If: Builder._if,
    ast.Match: Builder._match,
    ast.While: Builder._while,
    ast.For: Builder._for,
    ast.AsyncFor: Builder._for,
    ast.With: Builder._with,
    ast.AsyncWith: Builder._with,
    ast.Try: Builder._try,
    ast.TryStar: Builder._try,
}
