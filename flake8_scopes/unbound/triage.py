"""A shortcut past the graph for variables that are certainly not worth a default rule's question.

    if timed:               for row in rows:        if kind == "a":
        started = now()         last = row              size = 1
    if timed:               print(last)             elif kind == "b":
        print(started)                                  size = 2

It follows only the statements that mention the variable, and counts it as bound wherever the
ways that miss it are no default shape: a repeated test, a loop that never runs, a chain that lists
values, a call that never returns. It may always say "ask". A test shows that it changes no finding.
"""

from __future__ import annotations

import ast
import sys
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import pairwise

from ..meaning import Meaning
from ..meaning.guards import asks_if_set, guards_of, implied_by
from ..meaning.probes import suppressed_by
from ..meaning.runtime import is_type_checking
from ..meaning.subjects import describe
from ..symtable import Binding, Scope, Symbol
from ..symtable.flags import FUNCTION, MODULE
from ..syntax import (
    FOR_LOOPS, WITHS, Node, Position, contains, end, if_chain, outer_start, start, statements_in,
)

_MAX_OCCURRENCES = 200
_MAX_LINKS = 60
_MAX_LOOP_LINES = 500
_MAX_DELETIONS = 5
_UNFOLLOWED = {ast.ExceptHandler, ast.NamedExpr, ast.match_case}

# The outcomes of tests that hold at some point, as (text, truth).
Outcomes = frozenset[tuple[str, bool]]
_ALWAYS: Outcomes = frozenset()


class _WorthAsking(Exception):
    pass


def is_settled(meaning: Meaning, symbol: Symbol, reads: list[ast.Name]) -> bool:
    scope = symbol.scope
    if scope.kind not in (FUNCTION, MODULE) or len(reads) + len(symbol.bindings) > _MAX_OCCURRENCES:
        return False
    if any(type(binding.owner) in _UNFOLLOWED for binding in symbol.bindings):
        return False
    deletions = [start(b.node) for b in symbol.bindings if type(b.owner) is ast.Delete]
    # Pass one doubts a variable that a loop deletes, and that has a binding above that loop.
    if deletions and (len(deletions) > _MAX_DELETIONS or symbol.name in scope.doubted):
        return False
    values = [binding for binding in symbol.bindings if binding.gives_value]
    try:
        # Each stretch between two deletions has to do with its own bindings.
        for first, last in pairwise([(0, 0), *sorted(deletions), (sys.maxsize, 0)]):
            own = [binding for binding in values if first < start(binding.node) < last]
            asked = [read for read in reads if first < start(read) <= last]
            if asked and not (own and type(own[0].node) is ast.arg):
                _Triage(meaning, scope, own, asked).block(scope.node.body, _ALWAYS, [])
    except _WorthAsking:
        return False
    return True


def _is_bound(holding: Outcomes, bound_if: list[Outcomes]) -> bool:
    """Whether one of the sets holds, or two do but for the opposite outcomes of one test."""
    lacking = {needed - holding for needed in bound_if}
    return _ALWAYS in lacking or any(
        frozenset([(text, not truth)]) in lacking
        for needed in lacking if len(needed) == 1 for text, truth in needed
    )


class _Triage:
    """Each method takes the outcomes that hold, and the sets of them that mean "bound".

    It returns whether the variable is bound afterwards, and may add to those sets.
    """

    def __init__(
        self, meaning: Meaning, scope: Scope, values: list[Binding], reads: list[ast.Name]
    ) -> None:
        self._meaning = meaning
        self._scope = scope
        self._reads = reads
        self._read_starts = list(map(start, reads))
        self._binders = {binding.owner for binding in values}
        self._starts = sorted([*self._read_starts, *(start(binding.node) for binding in values)])

    def _mentioning(self, block: list[Node]) -> Iterator[Node]:
        starts, last = self._starts, end(block[-1])
        index = bisect_left(starts, outer_start(block[0]))
        while index < len(starts) and starts[index] < last:
            statement = block[bisect_right(block, starts[index], key=end)]
            yield statement
            index = bisect_left(starts, end(statement), index)

    def block(self, block: list[Node], holding: Outcomes, bound_if: list[Outcomes]) -> bool:
        if bound_if and _is_bound(holding, bound_if):
            return True
        for statement in self._mentioning(block) if block else ():
            kind = type(statement)
            if kind is ast.If:
                is_bound = self._if(statement, holding, bound_if)
            elif kind is ast.Try:
                is_bound = self._try(statement, holding, bound_if)
            elif kind in WITHS or kind in FOR_LOOPS or kind is ast.While:
                self._check(start(statement), outer_start(statement.body[0]), holding, bound_if)
                follow = self._with if kind in WITHS else self._loop
                is_bound = follow(statement, holding, bound_if)
            else:
                self._check(outer_start(statement), end(statement), holding, bound_if)
                is_bound = statement in self._binders
            if is_bound or (bound_if and _is_bound(holding, bound_if)):
                return True
        return False

    def _check(
        self, first: Position, last: Position, holding: Outcomes, bound_if: list[Outcomes]
    ) -> None:
        """The reads in a stretch where it may be unbound must have guards of their own."""
        ancestry, starts = self._meaning.ancestry, self._read_starts
        for read in self._reads[bisect_left(starts, first):bisect_left(starts, last)]:
            if not bound_if:
                raise _WorthAsking
            here = holding
            for guard in guards_of(ancestry, read, ancestry.statement_of(read)):
                if type(guard.owner) is ast.comprehension:
                    raise _WorthAsking
                here |= self._outcomes(guard.test, guard.truth) or _ALWAYS
            if not _is_bound(here, bound_if):
                raise _WorthAsking

    def _outcomes(self, test: Node, truth: bool) -> Outcomes | None:
        """None if a later test that is written alike may come out otherwise."""
        found = set()
        writes = self._scope.writes
        for part, holds in implied_by(test, truth):
            if type(part) is ast.Constant or is_type_checking(self._scope, part):
                raise _WorthAsking
            subject = describe(self._scope, part)
            if subject is None or any(
                writes[name][-1][0].lineno >= test.lineno for name in writes.keys() & subject.parts
            ):
                return None
            found.add((subject.text, holds))
        return frozenset(found)

    def _if(self, statement: ast.If, holding: Outcomes, bound_if: list[Outcomes]) -> bool:
        chain = if_chain(statement)
        if len(chain) > _MAX_LINKS:
            raise _WorthAsking
        arms: list[tuple[list[Node], Outcomes, bool]] = []  # also: whether those are all outcomes
        failed, is_exact = _ALWAYS, True
        for link in chain:
            self._check(start(link.test), end(link.test), holding | failed, bound_if)
            passed = self._outcomes(link.test, True)
            arms.append((link.body, failed | (passed or _ALWAYS), is_exact and bool(passed)))
            if link.orelse:
                missed = self._outcomes(link.test, False)
                failed, is_exact = failed | (missed or _ALWAYS), is_exact and bool(missed)
        if chain[-1].orelse:
            arms.append((chain[-1].orelse, failed, is_exact))
        is_complete = bool(chain[-1].orelse) or (len(chain) > 1 and not asks_if_set(chain[-1].test))
        learnt, has_supplier = [], False
        for body, outcomes, is_exact in arms:
            inner = list(bound_if)
            is_bound, leaves = self.block(body, holding | outcomes, inner), self._leaves(body)
            if is_exact:
                gains = [_ALWAYS] if is_bound else inner[len(bound_if):]
                learnt += [outcomes | needed for needed in gains if not leaves]
            has_supplier = has_supplier or (is_bound and not leaves)
            is_complete = is_complete and (is_bound or leaves)
        bound_if += learnt
        return is_complete and has_supplier

    def _leaves(self, block: list[Node]) -> bool:
        return self._meaning.exits.leaves(self._scope, block)

    def _try(self, statement: ast.Try, holding: Outcomes, bound_if: list[Outcomes]) -> bool:
        arms = [statement.body + statement.orelse]
        for handler in statement.handlers:
            self._check(start(handler), outer_start(handler.body[0]), holding, bound_if)
            arms.append(handler.body)
        results = [
            (self.block(arm, holding, list(bound_if)), self._leaves(arm)) for arm in arms[1:]
        ]
        is_bound = self.block(statement.body, holding, list(bound_if))
        is_bound = is_bound or self.block(statement.orelse, holding, list(bound_if))
        results.append((is_bound, self._leaves(arms[0])))
        if self.block(statement.finalbody, holding, list(bound_if)):
            return True
        return all(map(any, results)) and (True, False) in results

    def _with(self, statement: Node, holding: Outcomes, bound_if: list[Outcomes]) -> bool:
        if statement in self._binders:
            return True
        if suppressed_by(self._scope, statement):
            raise _WorthAsking
        return self.block(statement.body, holding, bound_if)

    def _loop(self, loop: Node, holding: Outcomes, bound_if: list[Outcomes]) -> bool:
        is_bound = loop in self._binders
        is_endless = type(loop) is ast.While and type(loop.test) is ast.Constant
        if (is_endless and not loop.test.value) or loop.end_lineno - loop.lineno > _MAX_LOOP_LINES:
            raise _WorthAsking
        if not is_bound and self.block(loop.body, holding, list(bound_if)):
            # No pass may end before the binding.
            inside = (start(binder) for binder in self._binders if contains(loop, binder))
            last = max(inside, default=start(loop))
            earlier = [each for each in loop.body if hasattr(each, "body") and start(each) < last]
            ends = (ast.Break,) if is_endless else (ast.Break, ast.Continue)
            is_bound = not any(
                type(node) in ends and start(node) < last for node in statements_in(earlier)
            )
        if loop.orelse:
            self.block(loop.orelse, holding, list(bound_if))
        return is_bound and (is_endless or not any(self._leaves([each]) for each in loop.body))
