"""Whether the condition of a read seems to go with that of a binding.

Such a condition may be how the author knows that the variable is bound, in a way that the
solver cannot prove: `if size > 10: factor = 2`, and later `if size > limit: use(factor)`.
"""

from __future__ import annotations

import ast
from collections.abc import Sequence

from .. import known
from ..meaning import Meaning
from ..meaning.blocks import always_leaves
from ..meaning.guards import Guard, implied_by
from ..meaning.names import variable_of
from ..symtable import BindingKind, Scope
from ..syntax import (
    FOR_LOOPS, TRIES, UNKNOWN, Node, Position, block_contains, children, contains, dotted_name, end,
    last_name, scalar, start, statements_in, walk,
)

_VALUES = set(BindingKind) - {BindingKind.IMPORT, BindingKind.FUNCTION, BindingKind.CLASS}
_FOR_GOOD = (ast.Raise, ast.Return)
_SAMPLE = 30


class Relations:
    def __init__(self, meaning: Meaning, scope: Scope) -> None:
        self._ancestry = meaning.ancestry
        self._scope = scope
        self._topics: dict[Node, set[str]] = {}
        self._gives_up: dict[Node, bool] = {}

    def topics(self, *expressions: Node) -> set[str]:
        """What conditions ask about: variables, attributes, constant items, and bare calls."""
        for expression in expressions:
            if expression not in self._topics:
                self._topics[expression] = self._find_topics(expression)
        return set().union(*(self._topics[expression] for expression in expressions))

    def _find_topics(self, expression: Node) -> set[str]:
        found, todo = set(), [expression]
        for node in todo:
            holder, key = _item_of(node)
            if key is not UNKNOWN and (name := dotted_name(holder)):
                found.add(f"{name}.{key}")
            elif name := dotted_name(node):
                if not last_name(node).isupper() or type(node) is ast.Name:
                    found.add(name)
            elif type(node) is ast.Call:
                todo += (*node.args, *node.keywords)
                receiver = getattr(node.func, "value", None)
                if receiver and dotted_name(receiver) not in ("self", "cls"):
                    todo.append(receiver)
                if not node.args and (name := dotted_name(node.func)):
                    found.add(f"{name}()")
            else:
                todo += children(node)
        return {topic for topic in found if self._is_data(topic)}

    def _is_data(self, topic: str) -> bool:
        return "." in topic or "(" in topic or not _VALUES.isdisjoint(
            variable_of(self._scope, topic).kinds
        )

    def is_related(
        self, guard: Guard, tests: list[Node], statement: Node, arm: Sequence[Node],
        elsewhere: list[Node], links: list[Node],
    ) -> bool:
        """`tests` steer `statement` into `arm`, a written one if any, which lacks the binding.

        `elsewhere` are the conditions of all bindings. `links` are those of earlier exits, which
        relate the topics that they mention together.
        """
        steering = self.topics(*tests)
        linked = self.topics(*(link for link in links if steering & self.topics(link)))

        def is_related(operand: Node) -> bool:
            asked = self.topics(operand)
            if _overlap(asked, steering | linked | self._ingredients(steering, start(statement))):
                return True
            return _overlap(self._ingredients(asked, start(operand)), steering) or any(
                self._is_flag(topic, statement, guard.test)
                # What every arm sets is no flag of the one that binds.
                and (
                    guard.is_early_exit or not self._is_changed(topic, arm)
                    or self._gets_status(topic, arm)
                )
                for topic in asked
            )

        for part, _ in implied_by(guard.test, guard.truth):
            operands = part.values if type(part) is ast.BoolOp else [part]
            others = [operand for operand in operands if not is_related(operand)]
            # A guard that can be passed for an unrelated reason protects nothing.
            if len(others) < len(operands) and all(
                _overlap(self.topics(other), self.topics(*elsewhere)) for other in others
            ):
                return True
        return False

    def _is_flag(self, topic: str, statement: Node, test: Node) -> bool:
        """Whether a statement sets something for a later test, in a way that the solver misses."""
        bindings = self._scope.symbol(topic).bindings if topic.isidentifier() else []
        if bindings and start(bindings[0].node) < start(statement):
            if all(scalar(each.value) is not UNKNOWN for each in bindings[:_SAMPLE]):
                return False
            if isinstance(statement, TRIES) and not _is_empty(bindings[0].value):
                return self._is_changed(topic, statement.handlers)
        for binding in bindings[:_SAMPLE]:
            if end(statement) < start(binding.node) < start(test) and binding.gives_value:
                holder = self._ancestry.parent(self._ancestry.statement_of(binding.node))
                is_update = binding.value and topic in self.topics(binding.value)
                if not is_update and (holder is self._scope.node or _spans(holder, test)):
                    return False
        return self._is_changed(topic, [statement])

    def _gets_status(self, topic: str, arm: Sequence[Node]) -> bool:
        """Whether an arm sets a variable to a named constant, whose value the solver lacks."""
        return any(
            type(statement) is ast.Assign and dotted_name(statement.targets[0]) == topic
            and last_name(statement.value).isupper() for statement in arm[:_SAMPLE]
        )

    def _ingredients(self, topics: set[str], before: Position) -> set[str]:
        """The topics from which these are computed. In a loop, all comes from its variable."""
        values = [
            binding.value or binding.is_unpacked and binding.owner.value
            for topic in topics if topic.isidentifier()
            for binding in self._scope.symbol(topic).bindings[:_SAMPLE]
            if start(binding.node) < before
        ]
        found = self.topics(*filter(None, values))
        return {topic for topic in found if not self._scope.symbol(topic).has(BindingKind.LOOP)}

    def gives_up(self, loop: Node) -> bool:
        """Whether a retry loop leaves for good when its attempts are used up."""
        if loop not in self._gives_up:
            limits = self.topics(loop.test) if type(loop) is ast.While else set()
            self._gives_up[loop] = any(
                counts_passes(loop, node.test) or not limits.isdisjoint(self.topics(node.test))
                for node in statements_in(loop.body) if type(node) is ast.If
                and any(always_leaves(arm, _FOR_GOOD) for arm in (node.body, node.orelse))
            )
        return self._gives_up[loop]

    def is_changed_in(self, topics: set[str], statement: Node) -> bool:
        return any(self._is_changed(topic, [statement]) for topic in topics)

    def _is_changed(self, topic: str, block: Sequence[Node]) -> bool:
        symbol = self._scope.symbol(topic.removesuffix("()").partition(".")[0])
        if any(symbol.bindings_in(statement) for statement in block[:_SAMPLE]):
            return True
        reads = (read for read in symbol.reads if block_contains(list(block), read))
        return any(self._stores_into(read, topic) for read in reads)

    def _stores_into(self, read: ast.Name, topic: str) -> bool:
        node: Node = read
        while type(parent := self._ancestry.parent(node)) in (ast.Attribute, ast.Subscript):
            if node is not parent.value:
                break
            if type(parent.ctx) is not ast.Load or last_name(parent) in known.MUTATING_METHODS:
                is_attribute = type(parent) is ast.Attribute and type(parent.ctx) is not ast.Load
                return _overlap({dotted_name(parent if is_attribute else node) or read.id}, {topic})
            node = parent
        return False


def stands_between(guard: Guard, statement: Node) -> bool:
    """Whether a guard of the read comes after the start of a statement, and is no part of it."""
    return start(guard.test) > start(statement) and not contains(statement, guard.test)


def counts_passes(loop: Node, test: Node) -> bool:
    """Whether a test looks at the number of a loop's pass."""
    if not isinstance(loop, FOR_LOOPS) or type(loop.iter) is not ast.Call:
        return False
    counter = getattr(loop.target, "elts", [loop.target])[:1]
    if last_name(loop.iter.func) not in ("range", "xrange", "enumerate", "count") or not counter:
        return False
    return any(
        last_name(getattr(operand, "left", operand)) == last_name(counter[0])
        for node in walk(test) if type(node) is ast.Compare
        for operand in (node.left, *node.comparators)
    )


def sets_a_record(statement: ast.If) -> bool:
    """`if cost < least: least = cost`."""
    match statement.test:
        case ast.Compare(left, [ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE()], [right]):
            compared = {dotted_name(left), dotted_name(right)} - {""}
            return any(
                type(each) is ast.Assign and dotted_name(each.targets[0]) in compared
                for each in statement.body[:_SAMPLE]
            )
    return False


def _is_empty(value: Node) -> bool:
    """Whether a first value is only there to be replaced or filled."""
    return value is not None and (type(value) is ast.Constant or not children(value)[1:])


def _spans(clause: Node, node: Node) -> bool:
    return block_contains([clause] if hasattr(clause, "lineno") else clause.body, node)


def _item_of(node: Node) -> tuple[Node, object]:
    """The container and constant key of `a["b"]`, `a.get("b")` and `"b" in a`."""
    match node:
        case ast.Subscript(value=holder, slice=key):
            return holder, scalar(key)
        case ast.Call(func=ast.Attribute(value=holder, attr="get"), args=[key, *_]):
            return holder, scalar(key)
        case ast.Compare(left=key, ops=[ast.In() | ast.NotIn()], comparators=[holder]):
            return holder, scalar(key)
        case ast.Call(func=ast.Name(id="getattr" | "hasattr"), args=[holder, key, *_]):
            return holder, scalar(key)
    return None, UNKNOWN


def _overlap(first: set[str], second: set[str]) -> bool:
    """Whether two topics are the same, or one is a part of the other."""
    return any(
        one == other or (_is_part(one, other) or _is_part(other, one))
        for one in first for other in second
    )


def _is_part(part: str, whole: str) -> bool:
    return whole != "self" and part.startswith(f"{whole}.")
