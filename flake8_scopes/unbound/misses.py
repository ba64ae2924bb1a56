"""The shape of each step of a path, as seen from one read."""

from __future__ import annotations

import ast
from bisect import bisect_left
from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from ..caching import cached
from ..flow.graph import Branch, Catch, Step, Way
from ..meaning import Meaning
from ..meaning.blocks import always_leaves
from ..meaning.guards import Guard, asks_if_set, guards_of
from ..symtable import Binding, BindingKind, Symbol
from ..symtable.flags import MODULE
from ..syntax import (
    LOOPS, TRIES, Node, Position, block_contains, contains, dotted_name, end, last_name,
    outer_start, start, walk,
)
from . import shapes
from .relations import Relations, counts_passes, sets_a_record, stands_between
from .shapes import Miss, Shape

_BY_WAY = {
    Way.LONE_IF: shapes.LONE_IF, Way.WRITTEN: shapes.BRANCH, Way.NO_PASS: shapes.EMPTY_LOOP,
    Way.LOOP_END: shapes.SEARCH, Way.SHORT_CIRCUIT: shapes.SKIPPED_WALRUS,
    Way.NO_EXCEPTION: shapes.NO_EXCEPTION, Way.SUPPRESS: shapes.SUPPRESSED,
}
_WITH_OWN_CODE = (Way.WRITTEN, Way.NO_EXCEPTION, Way.SHORT_CIRCUIT)
_NO_MISS = (Way.ONWARDS, Way.UNLIKELY, Way.UNCAUGHT)


class Misses:
    def __init__(
        self, meaning: Meaning, relations: Relations, symbol: Symbol, read: ast.Name,
        suppliers: list[Binding],
    ) -> None:
        self._meaning = meaning
        self._relations = relations
        self._symbol = symbol
        self._read = read
        self.suppliers = sorted(suppliers, key=lambda binding: start(binding.node))
        self._starts = [start(binding.node) for binding in self.suppliers]

    def supplier_between(self, first: Position, last: Position) -> Binding | None:
        index = bisect_left(self._starts, first)
        is_there = index < len(self._starts) and self._starts[index] < last
        return self.suppliers[index] if is_there else None

    def supplier_in(self, block: Sequence[Node]) -> Binding | None:
        return self.supplier_between(outer_start(block[0]), end(block[-1])) if block else None

    def miss(self, step: Step) -> Miss | None:
        """The miss that a step makes, by its form alone."""
        if not isinstance(step, Branch) or step.way in _NO_MISS:
            return None
        way, statement, body = step.way, step.statement, step.body
        if not self.supplier_in([statement]):
            return None
        if way is Way.NO_EXCEPTION:
            if not self.supplier_in(statement.handlers) or self.supplier_in(statement.body):
                return None
            return None if self.supplier_in(statement.orelse) else Miss(
                shapes.NO_EXCEPTION, statement, statement
            )
        if way in _WITH_OWN_CODE and self.supplier_in(body):
            return None  # the miss lies further in
        clause = step.clause if type(step) is Catch and step.clause else (body or [statement])[0]
        shape = _BY_WAY.get(way) or self._shape_of(step)
        return Miss(shape, statement, clause) if shape else None

    def _shape_of(self, step: Branch) -> Shape | None:
        statement = step.statement
        if step.way is Way.NO_MATCH:
            return shapes.OPEN_CHAIN if self._is_open(statement) else shapes.CHAIN
        if step.way is Way.BREAK:
            return shapes.SEARCH if self.supplier_in(statement.body) else shapes.SKIPPED_ELSE
        clause = getattr(step, "clause", None)
        is_inside = block_contains([clause] if clause else list(step.body), self._read)
        if step.way is Way.FINALLY:
            return shapes.IN_FINALLY if is_inside else None
        return shapes.IN_HANDLER if is_inside else shapes.HANDLER_FALLS

    def _is_open(self, chain: Node) -> bool:
        """Whether its last test shows that the author expects other cases."""
        if type(chain) is not ast.If:
            return False
        *others, last = self._tests(chain)
        if not asks_if_set(last):
            return False
        # `if name: ... elif path: ...` lists alternatives, of which one is usually required.
        topics = self._relations.topics
        is_alternative = bool(dotted_name(last)) or ast.IsNot in map(type, getattr(last, "ops", ()))
        return not is_alternative or not topics(last).isdisjoint(topics(*others[:20]))

    def _tests(self, statement: Node) -> list[Node]:
        if type(statement) is ast.If:
            return [link.test for link in self._meaning.ancestry.chain_of(statement)]
        fields = (getattr(statement, field, None) for field in ("test", "iter", "subject"))
        return list(filter(None, fields))

    def doubt(self, step: Branch, miss: Miss) -> Shape | None:
        """The reason to think that something rules a miss out, if there is one."""
        shape, statement = miss.shape, miss.statement
        if not shape.is_default:
            return shape
        if self._is_staged(step):
            return shapes.STAGED_FAILURE
        if self._is_optional_import(miss):
            return shapes.OPTIONAL_IMPORT
        if shape in (shapes.BRANCH, shapes.HANDLER_FALLS) and self.may_exit(list(step.body)):
            return shapes.MAY_EXIT
        if shape is shapes.LONE_IF and self._is_in_a_row(statement):
            return shapes.CHAIN
        if self.is_guarded(statement, step.body if shape is shapes.BRANCH else ()):
            return shapes.RELATED_GUARD
        if shape is shapes.SEARCH:
            if self._is_asserted():
                return shapes.STAGED_FAILURE
            if self._keeps_the_best(statement):
                return shapes.BEST_SO_FAR
            return shapes.EARLIER_PASS if self._picks_a_pass(statement) else None
        if shape is shapes.IN_HANDLER and self._tests_the_exception(miss.clause):
            return shapes.RARE_FAILURE
        return shapes.EARLIER_PASS if self._is_carried(miss) else None

    def may_exit(self, block: list[Node]) -> bool:
        is_past_it = not block_contains(block, self._read)
        return is_past_it and self._meaning.exits.may_not_finish(self._symbol.scope, block)

    def _is_staged(self, step: Branch) -> bool:
        if step.way is Way.NO_EXCEPTION:
            return all(type(node) in (ast.Expr, ast.Try, ast.With) for node in step.body)
        body = step.statement.body if step.way is Way.HANDLER else []
        return bool(self.supplier_in(body)) and always_leaves(body, [ast.Raise])

    def _is_optional_import(self, miss: Miss) -> bool:
        """Whether it imports what is available, for code that presumably only runs if so."""
        symbol = self._symbol
        if not symbol.has(BindingKind.IMPORT):
            return False
        is_probe = miss.shape is shapes.LONE_IF and type(miss.statement.test) is ast.Call
        is_guarded = any(stands_between(guard, miss.statement) for guard in self.guards)
        if symbol.scope.kind is MODULE:
            return is_probe or is_guarded
        return is_probe and is_guarded

    def _is_in_a_row(self, statement: ast.If) -> bool:
        """Whether another `if` with a supplier asks about the same, so that they form a chain."""
        topics = self._relations.topics(statement.test)
        is_listing = type(statement.test) is not ast.BoolOp and not asks_if_set(statement.test)
        return is_listing and any(
            not guard.is_early_exit and type(guard.owner) is ast.If
            and not contains(guard.owner, self._read) and not contains(statement, guard.test)
            and not contains(guard.owner, statement)
            and ast.dump(guard.test) != ast.dump(statement.test)
            and not topics.isdisjoint(self._relations.topics(guard.test))
            for guard in self._supplier_guards
        )

    @cached
    def guards(self) -> list[Guard]:
        scope = self._symbol.scope
        leaves = partial(self._meaning.exits.leaves, scope)
        return list(guards_of(self._meaning.ancestry, self._read, scope.node, leaves))

    @cached
    def _supplier_guards(self) -> list[Guard]:
        ancestry, scope = self._meaning.ancestry, self._symbol.scope
        return [
            guard for supplier in self.suppliers[:8]
            for guard in guards_of(ancestry, supplier.node, scope.node)
        ]

    def is_guarded(self, statement: Node, arm: Sequence[Node] = ()) -> bool:
        """Whether a condition between a statement and the read seems to go with the binding."""
        tests = self._tests(statement)[:20]
        tests += [
            guard.test for guard in self._supplier_guards if contains(statement, guard.test)
            and (isinstance(statement, LOOPS) or not guard.is_early_exit)
        ]
        elsewhere = [
            guard.test for guard in self._supplier_guards
            if not guard.is_early_exit and not contains(guard.owner, self._read)
        ]
        links = [
            guard.test for guard in self.guards
            if guard.is_early_exit and start(guard.test) < start(statement)
        ]
        return any(
            self._relations.is_related(guard, tests, statement, arm, elsewhere, links)
            for guard in self.guards
            if stands_between(guard, statement) and not contains(guard.test, self._read)
            and self._symbol.name not in self._relations.topics(guard.test)
        )

    def _tests_the_exception(self, handler: ast.ExceptHandler) -> bool:
        return any(
            contains(handler, guard.test) and not guard.is_early_exit
            and any(last_name(node) == handler.name for node in walk(guard.test))
            for guard in self.guards
        )

    def _is_asserted(self) -> bool:
        """`assert found` is meant to fail after a miss, and does."""
        parent = self._meaning.ancestry.parent(self._read)
        return type(parent) is ast.Assert and parent.test is self._read

    def _keeps_the_best(self, loop: Node) -> bool:
        """Whether each pass compares with a record, so that the first beats the initial one."""
        ancestry = self._meaning.ancestry
        for supplier in self.suppliers[:8]:
            holder = ancestry.parent(supplier.owner)
            if type(holder) is ast.If and contains(loop, holder) and sets_a_record(holder):
                around = takewhile(lambda pair: pair[0] is not loop, ancestry.climb(holder))
                if not any(isinstance(parent, TRIES) for _, parent in around) and all(
                    isinstance(guard.owner, LOOPS) for guard in guards_of(ancestry, holder, loop)
                ):
                    return True
        return False

    def _picks_a_pass(self, loop: Node) -> bool:
        """Whether a loop binds it in a certain pass, waits for it, or gives up in the last."""
        if self._relations.gives_up(loop):
            return True
        inside = [guard.test for guard in self._supplier_guards if contains(loop, guard.test)]
        if type(loop) is ast.While:
            asked = self._relations.topics(loop.test)
            blocks = (self._meaning.ancestry.parent(each.owner) for each in self.suppliers[:8])
            return any(
                block is not loop and type(block) is not ast.match_case
                and self._relations.is_changed_in(asked, block) for block in blocks
            )
        return any(counts_passes(loop, test) for test in inside if test is not loop.iter)

    def _is_carried(self, miss: Miss) -> bool:
        """Whether a loop around both the miss and the read seems to rely on an earlier pass."""
        statement = miss.statement
        loops = [
            guard.owner for guard in self.guards
            if isinstance(guard.owner, LOOPS) and block_contains(guard.owner.body, statement)
        ]
        if not loops or type(statement) is not ast.If:
            return False
        around = guards_of(self._meaning.ancestry, statement, loops[0])
        if next(guard.owner for guard in around if isinstance(guard.owner, LOOPS)) is not loops[0]:
            return False  # it stands in a search of its own
        tests = self._tests(statement)[:20]
        topics = self._relations.topics(*tests)
        if not self._relations.is_changed_in(topics, loops[-1]):
            return False  # each pass takes the same way
        if any(counts_passes(loop, test) for loop in loops for test in tests):
            return True
        if any(self._is_state(topic, loop) for topic in topics for loop in loops):
            return True
        is_guarded = any(
            stands_between(guard, statement) and not isinstance(guard.owner, LOOPS)
            for guard in self.guards
        )
        is_sibling = contains(statement, self._read)
        return is_sibling or (is_guarded and miss.shape is not shapes.BRANCH)

    def _is_state(self, topic: str, loop: Node) -> bool:
        """Whether a variable has a value before the loop, which the passes then update."""
        symbol = self._symbol.scope.symbol(topic.partition(".")[0])
        if not symbol.bindings or start(symbol.first_binding.node) >= start(loop):
            return False
        inside = symbol.bindings_in(loop)
        if any(binding.kind is BindingKind.LOOP for binding in inside):
            return False
        return self._relations.is_changed_in({topic}, loop)
