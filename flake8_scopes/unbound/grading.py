"""Reads that find their variable unbound, and how sure that is.

A path *misses* the variable where it takes one way through a statement and another way would
have run a *supplier*, a binding that can reach the read. Some misses are spelled out by the
code, such as a handler that falls through. Others are usually ruled out by something that the
code does not say, such as a loop that never runs. A *guard* is a condition on the path that may
be how the author knows that the variable is bound.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..flow import Flow
from ..flow.graph import Arm, Assume, Bind, Catch, Jump, OutOfBudget, Span, Step, Unbind, Way
from ..flow.paths import Path
from ..flow.variable import Variable, handler_of, is_unlikely
from ..symtable import BindingKind, Symbol
from ..symtable.flags import MODULE
from ..syntax import LOOPS, Node, block_contains, contains, default_of, last_name, start
from .answers import Certainty, Failure

# A `try` is there for what it starts with; later bindings mostly follow what cannot fail.
_LEADING_STATEMENTS = 2
_OPT_IN_RESERVE = 40_000
_RESTORING = ("set", "reset", "restore", "umask", "chdir")
_WHEN = {
    Way.WRITTEN: "the branch on line {own} is taken",
    Way.LONE_IF: "the test on line {line} is false",
    Way.NO_MATCH: "no branch of the statement on line {line} is taken",
    Way.LOOP_END: "the loop on line {line} ends without binding it",
    Way.BREAK: "the loop on line {line} is left by 'break'",
    Way.SHORT_CIRCUIT: "the expression on line {line} skips its ':='",
    Way.NO_EXCEPTION: "the 'try' on line {line} raises nothing",
    Way.HANDLER: "the handler on line {own} runs",
    Way.SUPPRESS: "the 'with' on line {line} suppresses an exception",
    Way.FINALLY: "the 'try' on line {line} is left early",
}


def first_failure(
    flow: Flow, symbol: Symbol, reads: list[ast.Name], weakest: Certainty
) -> Failure | None:
    """The surest failure among `reads`, the first of its kind, if it is at least `weakest`."""
    variable = flow.variable(symbol)
    steps = variable.graph.step_of
    reads = sorted((read for read in reads if read in steps), key=start)
    variable.grant_budget(len(reads))
    if weakest is Certainty.POSSIBLE:  # far more paths qualify, and the user has asked for them
        variable.graph.budget.top_up(_OPT_IN_RESERVE)
    best = None
    try:
        states = variable.states_at({steps[read] for read in reads})
        for read in reads:
            if False not in (state := states[steps[read]]):
                continue
            failures = _Read(flow, variable, read, can_succeed=True in state).failures(weakest)
            failure = next((found for found in failures if found.certainty <= weakest), None)
            if failure and not flow.meaning.probes.is_attempt(read):
                best = failure
                if failure.certainty is Certainty.DELETED_BY_HANDLER:
                    break
                weakest = Certainty(failure.certainty - 1)
    except OutOfBudget:
        pass
    return best


class _Read:
    """One read that some path reaches with the variable unbound, if conditions are ignored."""

    def __init__(self, flow: Flow, variable: Variable, read: ast.Name, can_succeed: bool) -> None:
        self._flow = flow
        self._variable = variable
        self._graph = variable.graph
        self._scope = variable.symbol.scope
        self._read = read
        self._step = self._graph.step_of[read]
        origins = variable.origins(self._step)
        self._suppliers = [step.index for step in origins if type(step) is Bind and can_succeed]
        self._sources = {step for step in origins if type(step) is not Bind}

    def failures(self, weakest: Certainty) -> Iterator[Failure]:
        """The ways in which it fails, surest first, without looking for any below `weakest`."""
        path_from = self._variable.path
        handlers = set(filter(self._is_sure_deletion, self._sources))
        if handlers and (path := path_from(self._step, handlers, self._is_another_cause)):
            yield Failure(self._read, Certainty.DELETED_BY_HANDLER, _deletion_in(path))
        if not self._suppliers:
            if path := path_from(self._step, self._sources, is_unlikely):
                yield Failure(self._read, Certainty.NEVER_BOUND, _deletion_in(path))
            return
        for allowed in Certainty.SPELLED_OUT, Certainty.POSSIBLE:
            if allowed <= weakest and (path := self._path_as_sure_as(allowed)):
                yield self._assess(path)

    def _path_as_sure_as(self, allowed: Certainty) -> Path | None:
        return self._variable.path(self._step, self._sources, lambda s: self._grade(s) > allowed)

    def _is_sure_deletion(self, step: Step) -> bool:
        handler = handler_of(step)
        return handler is not None and not (self._suppliers and self._may_not_finish(handler.body))

    def _may_not_finish(self, block: list[Node]) -> bool:
        is_past_it = not block_contains(block, self._read)
        return is_past_it and self._flow.meaning.exits.may_not_finish(self._scope, block)

    def _is_another_cause(self, step: Step) -> bool:
        return is_unlikely(step) or (self._is_miss(step) and type(step) is not Catch)

    def _is_miss(self, step: Step) -> bool:
        if not isinstance(step, Arm) or not step.span.holds(self._suppliers):
            return False
        if step.way in (Way.WRITTEN, Way.NO_EXCEPTION):
            return not step.own.holds(self._suppliers)  # if it does, the miss lies further in
        return True

    def _grade(self, step: Step) -> Certainty:
        """How sure a failure can be whose path has this step."""
        if is_unlikely(step):
            return Certainty.RULED_OUT
        if not isinstance(step, Arm) or not self._is_miss(step):
            return Certainty.SPELLED_OUT
        grade = self._grade_catch(step) if type(step) is Catch else Certainty.SPELLED_OUT
        return max(grade, Certainty.POSSIBLE) if self._is_usually_ruled_out(step) else grade

    def _is_usually_ruled_out(self, miss: Arm) -> bool:
        if miss.way in (Way.NO_MATCH, Way.LOOP_END) or (miss.loop and self._step not in miss.loop):
            return True
        if miss.way is Way.BREAK:
            return miss.own.holds(self._suppliers)
        if miss.way is Way.LONE_IF and self._scope.kind is MODULE:
            # `if is_available(): import ...` in a module that is only loaded when it is.
            is_import = self._variable.symbol.kinds == {BindingKind.IMPORT}
            return is_import and type(miss.span.node.test) is ast.Call
        if miss.way is Way.NO_EXCEPTION:
            statement = miss.span.node
            if all(type(node) in (ast.Expr, ast.Try) for node in statement.body + statement.orelse):
                return True  # a test that provokes an exception in order to look at it
        return self._may_not_finish(miss.own.block)

    def _grade_catch(self, step: Catch) -> Certainty:
        index = step.body.last_of(self._suppliers)
        if index is None or step.jump not in (Jump.CALL, Jump.LOOKUP, Jump.OPERATION):
            return Certainty.SPELLED_OUT
        if not step.is_catch_all and step.last_risk > index:
            return Certainty.RULED_OUT  # the handler is there for a later line
        statement = step.body.node
        if step.way is Way.FINALLY:
            if step.jump is not Jump.CALL and self._is_under_test_in(statement.finalbody):
                return Certainty.RULED_OUT  # it repeats a test of the body, which hardly fails
            is_likely = step.jump is Jump.CALL and self._is_clean_up()
        elif step.is_catch_all:
            is_likely = step.jump is not Jump.OPERATION or step.last_risk < step.body.first
            is_likely = is_likely and not _ends_by_raising(statement)
        else:
            is_likely = True
        if self._step in step.own and not _leads(statement, self._binding_at(index)):
            is_likely = False
        is_bound_in_loop = self._graph.steps[index].loop is not step.loop
        return Certainty.SPELLED_OUT if is_likely and not is_bound_in_loop else Certainty.POSSIBLE

    def _is_under_test_in(self, block: list[Node]) -> bool:
        return any(type(node) is ast.If and block_contains(node.body, self._read) for node in block)

    def _is_clean_up(self) -> bool:
        """Whether the read works on a resource, as opposed to putting back a saved setting."""
        parent = self._flow.meaning.ancestry.parent(self._read)
        if type(parent) is ast.Call:
            return not last_name(parent.func).startswith(_RESTORING)
        return type(parent) not in (ast.Assign, ast.keyword, ast.Delete)

    def _assess(self, path: Path) -> Failure:
        links = list(path.walk())
        steps = [link.step for link in links]
        origin = next(index for index, link in enumerate(links) if link.is_origin)
        deletion = _deletion_in(path)
        misses = [step for step in steps[origin:] if isinstance(step, Arm) and self._is_miss(step)]
        if not misses and not deletion:  # only a later pass of a loop binds it
            return Failure(self._read, Certainty.RULED_OUT)
        certainty = max(map(self._grade, steps[origin:]))
        guards = self._guards(steps, origin if deletion else steps.index(misses[0]), misses)
        if self._is_guarded_in_supplying_loop(steps, guards):
            certainty = Certainty.RULED_OUT
        elif guards or len({miss for miss in misses if miss.way is Way.LONE_IF}) > 1:
            certainty = Certainty.POSSIBLE  # several `if`s in a row are a chain in disguise
        elif type(deletion) is ast.ExceptHandler and not misses:
            certainty = Certainty.POSSIBLE
        if not misses:
            return Failure(self._read, certainty, deletion)
        miss = max(misses, key=self._grade)
        supplier = self._binding_at(miss.span.last_of(self._suppliers) or 0)
        when = _WHEN[miss.way].format(line=miss.span.node.lineno, own=miss.own.node.lineno)
        return Failure(
            self._read, certainty, deletion, f"when {when} (line {supplier.lineno} binds it)"
        )

    def _binding_at(self, index: int) -> Node:
        step = self._graph.steps[index]
        assert isinstance(step, Bind)
        return step.node

    def _is_guarded_in_supplying_loop(self, steps: list[Step], guards: list[Step]) -> bool:
        """Whether a loop only gets to the read under a condition, after passes that may bind it."""
        found: Span | None = None
        loop = self._step.loop
        while loop:
            found = loop if loop.holds(self._suppliers) else found
            loop = loop.outer
        if found is None:
            return False
        if any(guard in found for guard in guards):
            return True
        # The read is in one arm of a statement, and another arm or a later line prepares for it.
        is_supplied_later = self._suppliers[-1] > self._step.index
        return any(
            type(step) is Arm and step in found and self._step in step.own
            and (is_supplied_later or self._is_miss(step))
            for step in steps
        )

    def _guards(self, steps: list[Step], cause: int, misses: list[Arm]) -> list[Step]:
        """The conditions after `steps[cause]` that the author may rely on to skip the read."""
        found: list[Step] = []
        for step in steps[cause + 1:]:
            if type(step) is Catch:
                if step.way is Way.HANDLER and self._step in step.own and step not in misses:
                    found.append(step)
            elif type(step) is Assume and self._may_guard(step, steps[cause], steps, misses):
                found.append(step)
        return found

    def _may_guard(self, step: Assume, cause: Step, steps: list[Step], misses: list[Arm]) -> bool:
        span = step.span
        if cause in span or (self._step not in span and any(miss in span for miss in misses)):
            return False
        node = span.node
        is_in_loop_body = isinstance(node, LOOPS) and block_contains(node.body, self._read)
        if self._step in span and not is_in_loop_body:
            return True
        # A loop around the read, or an early exit before it, counts if it looks related.
        if self._step not in span and not span.holds(self._graph.jumps):
            return False
        parts = {part for test in step.tests for part in test.parts}
        return any(self._is_related(parts, miss, steps) for miss in misses)

    def _is_related(self, parts: set[str], miss: Arm, steps: list[Step]) -> bool:
        tests = [
            test for step in steps if type(step) is Assume and step.span is miss.span
            for test in step.tests
        ]
        if any(self._is_optional_parameter(test.subject) for test in tests):
            return False  # callers choose the outcome, whatever else they pass
        is_written = any(miss.span.holds(self._graph.writes.get(part, ())) for part in parts)
        return is_written or any(parts & test.parts for test in tests)

    def _is_optional_parameter(self, name: str) -> bool:
        return any(
            binding.kind is BindingKind.PARAMETER and default_of(binding.owner, binding.node)
            for binding in self._scope.symbol(name).bindings[:1]
        )


def _leads(statement: Node, binding: Node) -> bool:
    """Whether a binding is one of the first things that a `try` does."""
    for leader in statement.body[:_LEADING_STATEMENTS]:
        if contains(leader, binding):
            return not hasattr(leader, "body") or start(binding) < start(leader.body[0])
    return False


def _ends_by_raising(statement: Node) -> bool:
    """Whether a `try` stages an exception, which is then what its handler is there for."""
    while hasattr(statement, "body") and type(statement) is not ast.If:
        statement = statement.body[-1]
    return type(statement) is ast.Raise


def _deletion_in(path: Path) -> Node | None:
    origin = next(link.step for link in path.walk() if link.is_origin)
    return origin.node if type(origin) is Unbind else None
