"""Builds the graph of a scope from its statements."""

from __future__ import annotations

import ast
from collections.abc import Callable
from typing import Any

from ..meaning import Meaning
from ..symtable import Scope
from ..symtable.flags import COMPREHENSION, FUNCTION, LAMBDA
from ..syntax import (
    FUNCTIONS, JUMPS, Node, annotations_of, children, defaults, if_chain, literal, parameters,
    run_nested, split_pattern, walk,
)
from .catching import Catcher
from .conditions import Conditions, is_irrefutable
from .cursor import Cursor, Frame
from .evaluation import Evaluator
from .graph import Branch, Graph, Step, Way, Write
from .iterables import Passes
from .solver import plain_test

_LOOP_JUMPS = (ast.Break, ast.Continue)
_DIVISIONS = (ast.Div, ast.FloorDiv, ast.Mod)


def build(scope: Scope, meaning: Meaning) -> Graph:
    return _Builder(scope, meaning).graph()


class _Builder:
    def __init__(self, scope: Scope, meaning: Meaning) -> None:
        self._meaning = meaning
        self._cursor = Cursor(scope)
        self._evaluator = Evaluator(self._cursor)

    def graph(self) -> Graph:
        cursor = self._cursor
        graph, scope = cursor.graph, cursor.scope
        graph.entry = cursor.add(Step())
        cursor.current = [graph.entry]
        if scope.kind is FUNCTION or scope.kind is LAMBDA:
            cursor.bind(scope.node.args)
        if scope.kind is LAMBDA:
            self._evaluator.evaluate(scope.node.body)
        elif scope.kind is COMPREHENSION:
            run_nested(self._evaluator.comprehension(scope.node))
        else:
            graph.top_level = self.block(scope.node.body)
        graph.exit = cursor.add(Step())
        return graph

    def block(self, statements: list[Node]) -> list[Step]:
        """Add statements, and return the first step of each."""
        cursor = self._cursor
        steps, simple = cursor.graph.steps, self._simple if self._evaluator.walruses else cursor.run
        starts: list[Step] = []
        for statement in statements:
            if not cursor.current:
                break
            index = len(steps)
            if visit := _VISITORS.get(type(statement)):
                visit(self, statement)
            else:
                simple(statement)
            first = steps[index]
            first.block = starts
            starts.append(first)
        return starts

    # Simple statements.

    def _simple(self, node: Node) -> None:
        if self._evaluator.has_walrus(node):
            parts = children(node)  # an assignment lists its targets before its value
            first = -1 if type(node) is ast.Assign else 0
            self._evaluator.evaluate(*parts[first:], *parts[:first])
            self._cursor.bind(node)
        else:
            self._cursor.run(node)

    def _expression(self, node: ast.Expr) -> None:
        cursor, value = self._cursor, node.value
        self._simple(node)
        if type(value) is ast.BinOp:
            if isinstance(value.op, _DIVISIONS) and literal(value.right) == 0:
                cursor.jump(ast.Raise)
        elif type(value) is not ast.Constant:
            if self._meaning.exits.never_completes(cursor.scope, value):
                cursor.graph.jumps.append(len(cursor.graph.steps))
                cursor.take(Way.UNLIKELY, node)

    def _annotated_assign(self, node: ast.AnnAssign) -> None:
        self._evaluator.evaluate(*filter(None, (node.value, node.target)))
        self._cursor.bind(node)
        if self._has_eager_annotations() and self._cursor.scope.kind is not FUNCTION:
            self._evaluator.evaluate(node.annotation)

    def _has_eager_annotations(self) -> bool:
        table = self._cursor.scope.table
        return table.version < (3, 14) and not table.postponed_annotations

    def _function(self, node: Node) -> None:
        header = node.decorator_list + defaults(node.args)
        if any(map(self._evaluator.has_walrus, header)):
            self._evaluator.evaluate(*header, *annotations_of(node, parameters(node.args)))
            self._cursor.bind(node)
        else:
            self._cursor.run(node)

    def _class(self, node: ast.ClassDef) -> None:
        cursor = self._cursor
        cursor.graph.openers[node] = cursor.add(Step())
        self._evaluator.evaluate(*node.decorator_list, *node.bases, *node.keywords)
        outer = cursor.scope
        cursor.scope = self._meaning.callees.scope_of(node) or outer
        self.block(node.body)
        cursor.scope = outer
        cursor.bind(node)

    def _jump(self, node: Node) -> None:
        self._simple(node)
        self._cursor.jump(type(node))

    def _assert(self, node: ast.Assert) -> None:
        cursor = self._cursor
        failed = Branch(Way.ONWARDS, node)
        failing = self._evaluator.branch(node.test, Branch(Way.ONWARDS, node), failed)
        passing, cursor.current = cursor.current, failing
        cursor.add(failed)
        if node.msg:
            self._evaluator.evaluate(node.msg)
        cursor.jump(ast.Raise)
        cursor.current = passing

    # Branches.

    def _if(self, node: ast.If) -> None:
        cursor = self._cursor
        chain = if_chain(node)
        otherwise = chain[-1].orelse
        ends = []
        for link in chain:
            if link is not chain[-1]:
                way = Way.ONWARDS
            else:
                way = Way.WRITTEN if otherwise else Way.LONE_IF if link is node else Way.NO_MATCH
            failed = Branch(way, node, otherwise)
            chosen = Branch(Way.WRITTEN, node, link.body)
            failing = self._evaluator.branch(link.test, chosen, failed)
            self.block(link.body)
            ends += cursor.current
            cursor.current = failing
            cursor.add(failed)
        self.block(otherwise)
        cursor.current = ends + cursor.current

    def _match(self, node: ast.Match) -> None:
        cursor = self._cursor
        conditions = Conditions(cursor.scope)
        self._evaluator.evaluate(node.subject)
        ends = []
        for case in node.cases:
            values, patterns = split_pattern(case.pattern)
            self._evaluator.evaluate(*values)
            origin, failing = cursor.current, []
            if not is_irrefutable(case.pattern):
                cases = conditions.of_pattern(node.subject, case.pattern, False)
                cursor.add(Branch(Way.ONWARDS, node, cases=cases))
                failing, cursor.current = list(cursor.current), origin
            cases = conditions.of_pattern(node.subject, case.pattern, True)
            cursor.add(Branch(Way.ONWARDS, node, cases=cases))
            cursor.bind(*patterns)
            chosen, failed = Branch(Way.WRITTEN, node, case.body), Branch(Way.ONWARDS, node)
            if case.guard:
                refused = self._evaluator.branch(case.guard, chosen, failed)
                passing, cursor.current = cursor.current, refused
                cursor.add(failed)
                failing, cursor.current = failing + cursor.current, passing
            else:
                cursor.add(chosen)
            self.block(case.body)
            ends += cursor.current
            cursor.current = failing
        cursor.current = ends + cursor.take(Way.NO_MATCH, node)

    # Loops.

    def _while(self, node: ast.While) -> None:
        cursor = self._cursor
        # The test is built once, so a hidden variable tells a loop that never ran from the others.
        key = f"<while {len(cursor.graph.steps)}>"
        is_first, is_later = ([plain_test(key, "is", truth)] for truth in (True, False))
        cursor.write(Write([key], is_first))
        head = cursor.add(Step())
        failed = Branch(Way.ONWARDS, node)
        failing = self._evaluator.branch(node.test, Branch(Way.ONWARDS, node), failed)
        breaks = self._loop_body(node)
        cursor.write(Write([key, *self._changed_unseen(node)], is_later))
        head.before = head.before + cursor.current
        cursor.current = failing
        cursor.add(failed)
        tested, finished = cursor.current, []
        for way, known in (Way.LOOP_END, is_later), (Way.NO_PASS, is_first):
            cursor.current = tested
            cursor.add(Branch(way, node, cases=[known]))
            finished += cursor.current
        self._end_loop(node, finished, breaks)

    def _changed_unseen(self, loop: ast.While) -> list[str]:
        """A condition whose names the body never binds must change unseen, or the loop is stuck."""
        scope = self._cursor.scope
        names = [node.id for node in walk(loop.test) if type(node) is ast.Name]
        is_bound = any(scope.symbol(name).bindings_in(loop) for name in scope.writes.keys() & names)
        return [] if is_bound else sorted(set(names))

    def _for(self, node: Node) -> None:
        cursor = self._cursor
        self._evaluator.evaluate(node.iter)
        passes = Passes(cursor.scope, node)
        origin = cursor.current
        cursor.add(Branch(Way.ONWARDS, node, cases=passes.if_any))
        self._bind_targets(node, Write(passes.counter, passes.first))
        head = cursor.add(Step())
        breaks = self._loop_body(node)
        repeating = cursor.current
        cursor.sources += [cursor.add(Step(), node.iter)] if repeating else []
        self._bind_targets(node, Write(passes.counter, passes.later))
        head.before = head.before + cursor.current
        cursor.current = [] if passes.is_endless else repeating
        cursor.add(Branch(Way.LOOP_END, node, cases=[passes.last]))
        finished = cursor.current
        cursor.current = origin if passes.if_none else []
        cursor.add(Branch(Way.NO_PASS, node, cases=passes.if_none))
        self._end_loop(node, finished + cursor.current, breaks)

    def _bind_targets(self, loop: Node, counting: Write) -> None:
        self._cursor.store(loop.target)
        if counting.names:
            self._cursor.write(counting)

    def _loop_body(self, node: Node) -> list[Step]:
        """Stay at the end of a pass, and return the steps that break."""
        cursor = self._cursor
        cursor.frames.append(Frame(_LOOP_JUMPS))
        self.block(node.body)
        arrivals = cursor.frames.pop().arrivals
        cursor.current = cursor.current + arrivals.get(ast.Continue, [])
        return arrivals.get(ast.Break, [])

    def _end_loop(self, node: Node, finished: list[Step], breaks: list[Step]) -> None:
        cursor = self._cursor
        cursor.current = breaks
        breaks = breaks and cursor.take(Way.BREAK, node)
        cursor.current = finished
        self.block(node.orelse)
        cursor.current = cursor.current + breaks

    # Statements that catch.

    def _with(self, node: Node) -> None:
        Catcher(self._cursor, self._evaluator, self.block).with_(node)

    def _try(self, node: Node) -> None:
        Catcher(self._cursor, self._evaluator, self.block).try_(node)


_VISITORS: dict[type, Callable[[_Builder, Any], None]] = {
    **dict.fromkeys(JUMPS, _Builder._jump),
    **dict.fromkeys(FUNCTIONS, _Builder._function),
    ast.Expr: _Builder._expression,
    ast.AnnAssign: _Builder._annotated_assign,
    ast.ClassDef: _Builder._class,
    ast.Assert: _Builder._assert,
    ast.If: _Builder._if,
    ast.Match: _Builder._match,
    ast.While: _Builder._while,
    ast.For: _Builder._for,
    ast.AsyncFor: _Builder._for,
    ast.With: _Builder._with,
    ast.AsyncWith: _Builder._with,
    ast.Try: _Builder._try,
    ast.TryStar: _Builder._try,
}
