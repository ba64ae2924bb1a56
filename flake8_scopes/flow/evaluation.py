"""Building a graph, part two: expressions, in the order in which Python evaluates them."""

from __future__ import annotations

import ast
from collections.abc import Sequence

from ..meaning.names import is_standard, qualified_name
from ..meaning.runtime import is_type_checking
from ..symtable import Scope
from ..syntax import (
    COMPREHENSIONS, SEQUENCES, Node, Task, children, defaults, dotted_name, elements, last_name,
    run_nested, walk,
)
from .conditions import constant_outcome, contents, plain_test
from .cursor import Cursor
from .graph import Assume, Jump, Span, Step, Way, Write

_RISKS: dict[type, Jump] = {
    ast.Call: Jump.CALL, ast.Await: Jump.CALL, ast.Yield: Jump.CALL, ast.YieldFrom: Jump.CALL,
    ast.Subscript: Jump.LOOKUP,
    **dict.fromkeys(
        (ast.Attribute, ast.BinOp, ast.UnaryOp, ast.Compare, ast.Starred, ast.FormattedValue),
        Jump.OPERATION,
    ),
}
DIVISIONS = (ast.Div, ast.FloorDiv, ast.Mod)
_ORDERED = {ast.BoolOp, ast.IfExp, ast.NamedExpr, ast.Lambda, *COMPREHENSIONS}
_GROWERS = {"add", "append", "appendleft", "insert", "setdefault"}
_MUTATORS = {
    *_GROWERS, "clear", "discard", "extend", "pop", "popitem", "popleft", "remove", "update",
}
# Reporting is not what a narrow handler is there for.
_REPORTERS = {"print", "debug", "info", "warning", "warn", "error", "exception", "log"}


class Evaluator(Cursor):
    def evaluate(self, *expressions: Node) -> None:
        for task in self._values(expressions):
            run_nested(task)

    def branch(self, test: Node, span: Span) -> list[Step]:
        """Evaluate a condition. Stay where it held, and return the steps where it did not."""
        passing: list[Step] = []
        failing: list[Step] = []
        run_nested(self._test(test, span, passing, failing))
        self.current = passing
        return failing

    def store(self, target: Node, value: Node = None) -> None:
        """Assign `value`, if it is known, to a target."""
        stack = [(target, value)]
        while stack:
            node, item = stack.pop()
            if type(node) is ast.Name:
                self.bind(node.id, node, item)
            elif isinstance(node, SEQUENCES):
                items = item.elts if _pairs_up(node, item) else [None] * len(node.elts)
                self.risk(Jump.INTERRUPT if _pairs_up(node, item) else Jump.OPERATION)
                # Only constants carry over: in `a, b = b, a` the names mean their old values.
                items = [part if type(part) is ast.Constant else None for part in items]
                stack += reversed(list(zip(node.elts, items)))
            elif type(node) is ast.Starred:
                stack.append((node.value, None))
            else:
                self.evaluate(node)
                self.overwrite(node, item)

    def overwrite(self, target: Node, value: Node = None) -> None:
        """Note a store into an attribute or item, for the conditions that mention it."""
        if key := dotted_name(target):
            self.write(Write(key, value))
        elif type(target) is ast.Subscript:
            self._mutate(target.value, grows=type(target.ctx) is ast.Store)

    def _mutate(self, container: Node, grows: bool) -> None:
        if key := dotted_name(container):
            self.write(Write(contents(key), known=[plain_test(key, "truthy", None)] * grows))

    def _values(self, expressions: Sequence[Node]) -> Task:
        stack = list(reversed(expressions))
        step_of = self.graph.step_of
        here = None
        risks: list[Jump] = []
        mutations = []
        while stack:
            node = stack.pop()
            kind = type(node)
            if kind is ast.Name:
                if here is None:
                    here = self.add(Step())
                if here.before:
                    step_of[node] = here
            elif kind in _ORDERED:
                self._take_risks(risks)
                yield self._ordered(node)
                here = None
            elif kind is not ast.Constant:
                if kind is ast.Attribute:
                    stack.append(node.value)
                elif kind is ast.Call:
                    stack += reversed([node.func, *node.args, *node.keywords])
                else:
                    stack += reversed(children(node))
                if self.catchers and (risk := _risk_of(self.scope, node)) and risk not in risks:
                    risks.append(risk)
                if kind is ast.Call and getattr(node.func, "attr", "") in _MUTATORS:
                    mutations.append(node.func)
        if risks:
            self._take_risks(risks)
        for method in mutations:
            self._mutate(method.value, grows=method.attr in _GROWERS)

    def _take_risks(self, risks: list[Jump]) -> None:
        if risks:
            self.add(Step())
            for risk in risks:
                self.risk(risk)

    def _ordered(self, node: Node) -> Task:
        if type(node) is ast.NamedExpr:
            yield self._values([node.value])
            self.bind(node.target.id, node.target, node.value)
        elif type(node) is ast.Lambda:
            yield self._values(defaults(node.args))
            self.mark(node)
        elif isinstance(node, COMPREHENSIONS):
            yield self._values([node.generators[0].iter])
            self.mark(node)
            yield self.comprehension(node)
        else:
            ends: list[Step] = []
            yield self._test(node, None, ends, ends)
            self.current = ends

    def mark(self, node: Node) -> None:
        """Remember this point as the one where `node` is evaluated."""
        if self.current:
            self.graph.step_of[node] = self.add(Step())

    def _test(self, node: Node, span: Span | None, true: list[Step], false: list[Step]) -> Task:
        """Evaluate `node`, and add the steps after it to `true` or `false` by its outcome."""
        kind = type(node)
        if kind is ast.UnaryOp and type(node.op) is ast.Not:
            yield self._test(node.operand, span, false, true)
        elif kind is ast.BoolOp or kind is ast.IfExp:
            own = self.open(node)
            choose = self._boolean if kind is ast.BoolOp else self._conditional
            yield choose(node, span or own, own, true, false)
            self.close(own)
        elif (outcome := constant_outcome(node)) is not None:
            (true if outcome else false).extend(self.current)
        elif is_type_checking(self.scope, node):
            false += self.current
        else:
            yield self._values([node])
            if span is None or true is false:
                true += self.current
            else:
                self._fork(span, node, true, false)
        self.current = []

    def _fork(self, span: Span, node: Node, true: list[Step], false: list[Step]) -> None:
        origin = self.current
        for truth, ends in (True, true), (False, false):
            self.current = origin
            self.add(Assume(span, node, truth))
            ends += self.current

    def _boolean(
        self, node: ast.BoolOp, span: Span, own: Span, true: list[Step], false: list[Step]
    ) -> Task:
        is_and = type(node.op) is ast.And
        skipping: list[Step] = []
        for value in node.values[:-1]:
            going_on: list[Step] = []
            if is_and:
                yield self._test(value, span, going_on, skipping)
            else:
                yield self._test(value, span, skipping, going_on)
            self.current = going_on
        yield self._test(node.values[-1], span, true, false)
        self.current = skipping
        self.pass_by(Way.SHORT_CIRCUIT, own)
        (false if is_and else true).extend(self.current)

    def _conditional(
        self, node: ast.IfExp, span: Span, own: Span, true: list[Step], false: list[Step]
    ) -> Task:
        chosen: dict[bool, list[Step]] = {True: [], False: []}
        yield self._test(node.test, span, chosen[True], chosen[False])
        for truth, value in (True, node.body), (False, node.orelse):
            self.current = chosen[truth]
            self.pass_by(Way.SHORT_CIRCUIT, own)
            yield self._test(value, span, true, false)

    def comprehension(self, node: Node) -> Task:
        """The passes of a comprehension, whose first iterable has been evaluated.

        A generator expression runs later, but its `:=` may bind at any time from here on.
        """
        is_root = node is self.root.node
        if type(node) is ast.GeneratorExp and not is_root:
            walruses = [part for part in walk(node) if type(part) is ast.NamedExpr]
            span, skipping = self.open(node), self.current
            for walrus in filter(self.root.table.inner_walruses.__contains__, walruses):
                self.bind(walrus.target.id, walrus.target)
            self._end_passes(span, skipping + self.current)
            return
        span = self.loop = self.open(node)
        head = self.add(Step())
        repeats: list[Step] = []
        for clause in node.generators:
            if clause is not node.generators[0]:
                yield self._values([clause.iter])
                repeats += self.current
            self.risk(Jump.OPERATION)
            for name in walk(clause.target):
                if type(name) is ast.Name and type(name.ctx) is ast.Store:
                    if is_root:
                        self.bind(name.id, name)
                    else:
                        self.write(Write(name.id))
            for condition in clause.ifs:
                passing: list[Step] = []
                yield self._test(condition, span, passing, repeats)
                self.current = passing
        yield self._values(elements(node)[::-1])
        self.loop = span.outer
        if head.before:
            head.before = head.before + repeats + self.current
        self._end_passes(span, [head] if head.before else [])

    def _end_passes(self, span: Span, steps: list[Step]) -> None:
        self.close(span)
        self.current = steps
        self.pass_by(Way.LOOP_END, span)


def _pairs_up(target: Node, value: Node) -> bool:
    if not isinstance(value, SEQUENCES) or len(value.elts) != len(target.elts):
        return False
    return ast.Starred not in map(type, target.elts + value.elts)


def _risk_of(scope: Scope, node: Node) -> Jump | None:
    if type(node) is ast.BinOp and isinstance(node.op, DIVISIONS):
        return Jump.LOOKUP
    if type(node) is ast.Call:
        if last_name(node.func) in _REPORTERS:
            return Jump.OPERATION
        # No input can make `threading.Event()` or `sys.gettrace()` fail.
        callee = "" if node.args or node.keywords else qualified_name(scope, node.func)
        if callee != "input" and is_standard(callee):
            return Jump.OPERATION
    return _RISKS.get(type(node))
