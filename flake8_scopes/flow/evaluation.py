"""The part of the builder for expressions. Only one with a `:=` takes more than one step."""

from __future__ import annotations

import ast
from bisect import bisect_left

from ..meaning.guards import implied_by
from ..meaning.runtime import is_type_checking
from ..syntax import (
    COMPREHENSIONS, Node, Task, children, defaults, elements, end, last_name, run_nested, start,
    walk,
)
from .conditions import constant_outcome
from .cursor import Cursor
from .graph import Branch, Step, Way, Write

_MAYBE_FIXED = {ast.Constant, ast.Compare, ast.Name, ast.Attribute, ast.BoolOp, ast.UnaryOp}


def _may_be_fixed(operand: Node) -> bool:
    """False for the commonest operands, which spares a closer look at them."""
    if type(operand) is ast.Compare:
        return type(operand.left) is ast.Constant
    name = last_name(operand)
    return name.isupper() if name else type(operand) in _MAYBE_FIXED


class Evaluator:
    def __init__(self, cursor: Cursor) -> None:
        self._cursor = cursor
        self.walruses = sorted(map(start, cursor.scope.table.walruses))

    def has_walrus(self, node: Node) -> bool:
        if not self.walruses:
            return False
        index = bisect_left(self.walruses, start(node))
        return index < len(self.walruses) and self.walruses[index] < end(node)

    def evaluate(self, *expressions: Node) -> None:
        for node in expressions:
            if self.has_walrus(node):
                run_nested(self._value(node))
            else:
                self._cursor.run(node)

    def branch(self, test: Node, if_true: Branch, if_false: Branch) -> list[Step]:
        """Evaluate a condition. Stay where it held, and return what leads to `if_false`.

        The caller adds `if_false` once it gets there, so that steps stay in source order.
        """
        cursor = self._cursor
        if self.has_walrus(test):
            passing: list[Step] = []
            failing: list[Step] = []
            run_nested(self._test(test, if_true.statement, passing, failing))
            cursor.current = passing
        else:
            cursor.run(test)
            outcome = self._fixed_outcome(test)
            failing = [] if outcome else cursor.current
            cursor.current = [] if outcome is False else cursor.current
            if self._is_about_root(test):
                if_true.test = if_false.test = test
                if_false.truth = False
        cursor.add(if_true)
        return failing

    def _fixed_outcome(self, test: Node) -> bool | None:
        kind = type(test)
        if kind not in _MAYBE_FIXED:
            return None
        if kind is ast.Compare:
            return constant_outcome(test)
        if kind is ast.BoolOp or kind is ast.UnaryOp:
            if not any(map(_may_be_fixed, getattr(test, "values", None) or [test.operand])):
                return None
            for outcome in True, False:
                for part, truth in implied_by(test, outcome):
                    if type(part) is not ast.BoolOp and self._is_never(part, truth):
                        return not outcome
            return None
        return False if is_type_checking(self._cursor.scope, test) else constant_outcome(test)

    def _is_never(self, part: Node, truth: bool) -> bool:
        return type(part) is not ast.UnaryOp and self._fixed_outcome(part) is (not truth)

    def _is_about_root(self, test: Node) -> bool:
        """In a class body that runs in place, a name may mean the class's own variable."""
        scope = self._cursor.scope
        return scope is self._cursor.graph.scope or not any(
            type(node) is ast.Name and node.id in scope.writes for node in walk(test)
        )

    def _value(self, node: Node) -> Task:
        cursor = self._cursor
        if type(node) is ast.NamedExpr:
            yield self._value(node.value)
            cursor.bind(node.target)
        elif not self.has_walrus(node):
            cursor.run(node)
        elif type(node) is ast.BoolOp or type(node) is ast.IfExp:
            ends: list[Step] = []
            yield self._test(node, node, ends, ends)
            cursor.current = ends
        elif isinstance(node, COMPREHENSIONS):
            yield self._value(node.generators[0].iter)
            yield self.comprehension(node)
        else:
            for part in defaults(node.args) if type(node) is ast.Lambda else children(node):
                yield self._value(part)
            cursor.sources.append(cursor.add(Step(), node))

    def _test(self, node: Node, statement: Node, true: list[Step], false: list[Step]) -> Task:
        """Evaluate `node`, and add the steps after it to `true` or `false` by its outcome."""
        cursor, kind = self._cursor, type(node)
        if kind is ast.UnaryOp and type(node.op) is ast.Not:
            yield self._test(node.operand, statement, false, true)
        elif kind is ast.BoolOp and self.has_walrus(node):
            yield self._boolean(node, statement, true, false)
        elif kind is ast.IfExp and self.has_walrus(node):
            chosen: dict[bool, list[Step]] = {True: [], False: []}
            yield self._test(node.test, statement, chosen[True], chosen[False])
            for truth, value in (True, node.body), (False, node.orelse):
                cursor.current = chosen[truth]
                cursor.take(Way.SHORT_CIRCUIT, node, [value])
                yield self._test(value, statement, true, false)
        else:
            yield self._value(node)
            origin, outcome = cursor.current, self._fixed_outcome(node)
            for truth, ends in (True, true), (False, false):
                cursor.current = [] if outcome is (not truth) else origin
                cursor.add(Branch(Way.ONWARDS, statement, (), node, truth))
                ends += cursor.current
        cursor.current = []

    def _boolean(self, node: Node, statement: Node, true: list[Step], false: list[Step]) -> Task:
        is_and = type(node.op) is ast.And
        skipping: list[Step] = []
        for value in node.values[:-1]:
            going_on: list[Step] = []
            outcomes = (going_on, skipping) if is_and else (skipping, going_on)
            yield self._test(value, statement, *outcomes)
            self._cursor.current = going_on
        yield self._test(node.values[-1], statement, true, false)
        self._cursor.current = skipping
        (false if is_and else true).extend(self._cursor.take(Way.SHORT_CIRCUIT, node))

    def comprehension(self, node: Node) -> Task:
        """The passes of a comprehension, whose first iterable has been evaluated.

        A generator expression runs later, but its `:=` may bind at any time from here on.
        """
        cursor = self._cursor
        if not cursor.current:
            return
        head = cursor.add(Step())
        repeats: list[Step] = []
        for clause in node.generators:
            if clause is not node.generators[0]:
                yield self._value(clause.iter)
                repeats += cursor.current
            cursor.store(clause.target)
            cursor.write(Write([part.id for part in walk(clause.target) if type(part) is ast.Name]))
            for condition in clause.ifs:
                passing: list[Step] = []
                yield self._test(condition, node, passing, repeats)
                cursor.current = passing
        for element in elements(node)[::-1]:
            yield self._value(element)
        head.before = head.before + repeats + cursor.current
        cursor.current = [head]
        cursor.take(Way.NO_PASS, node)
