"""Building a graph, part four: all other statements."""

from __future__ import annotations

import ast
from collections.abc import Callable
from typing import Any

from ..meaning import Meaning
from ..symtable import Scope
from ..symtable.flags import COMPREHENSION, FUNCTION, LAMBDA
from ..syntax import (
    SEQUENCES, Node, annotations_of, captured_name, children, defaults, if_chain, imported_name,
    literal, parameters, run_nested, split_pattern,
)
from .catching import Catcher
from .conditions import CALL_RESULTS, Test, is_irrefutable, pattern_tests, plain_test
from .evaluation import DIVISIONS
from .graph import Arm, Assume, Budget, Graph, Jump, Span, Step, Way, Write
from .iterables import Counter, counter_of, passes_of

_LOOP_JUMPS = (Jump.BREAK, Jump.CONTINUE)
_RESERVE = 2000
_RESERVE_PER_STEP = 4


class Builder(Catcher):
    def __init__(self, scope: Scope, meaning: Meaning) -> None:
        super().__init__(scope)
        self._definitions = meaning.callees
        self._exits = meaning.exits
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
        if (
            type(value) is ast.BinOp
            and isinstance(value.op, DIVISIONS)
            and literal(value.right) == 0
        ):
            self.leave(Jump.RAISE)
        elif self._exits.never_completes(self.scope, value):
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
            if not is_irrefutable(case.pattern):
                failing = self._fork_on(span, pattern_tests(node.subject, case.pattern))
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
    ast.With: Builder.with_,
    ast.AsyncWith: Builder.with_,
    ast.Try: Builder.try_,
    ast.TryStar: Builder.try_,
}
