"""Whether the exception that takes a path past a binding is one that really happens."""

from __future__ import annotations

import ast

from .. import known
from ..flow.graph import Catch, Way
from ..meaning import Meaning
from ..meaning.names import is_standard
from ..meaning.probes import exception_names
from ..symtable import Scope
from ..syntax import (
    DEFINITIONS, TRIES, Node, block_contains, contains, end, is_class_name, last_name, own_children,
    start, walk, words,
)

# The kinds of things that can raise. `known.RAISED_BY` uses the same words.
_ORDINARY = {"input", "parsing", "import", "digging"}  # these fail on valid programs
_CALLS = {"call", "construction", "input", "parsing"}
_LIKELY = _ORDINARY | _CALLS | {"lookup", "division"}
_OPERATIONS = (ast.Attribute, ast.BinOp, ast.UnaryOp, ast.Compare, ast.Starred, ast.FormattedValue)
_RAISING = {ast.Raise: ("call",), ast.Assert: ("other",)}
_DIVISIONS = (ast.Div, ast.FloorDiv, ast.Mod)


class Risks:
    def __init__(self, meaning: Meaning, scope: Scope) -> None:
        self._meaning = meaning
        self._scope = scope
        self._kinds: dict[Node, set[str]] = {}
        self._last: dict[Node, dict[str, tuple[int, int]]] = {}

    def kinds(self, node: Node) -> set[str]:
        """The ways in which a simple statement or an expression can raise."""
        if node not in self._kinds:
            kinds = self._kinds[node] = set()
            is_definition = isinstance(node, DEFINITIONS)
            for part in walk(*node.decorator_list) if is_definition else walk(node):
                kinds.update(self._kinds_of(part))
            parent = self._meaning.ancestry.parent(node)
            if type(parent) is ast.withitem or node is getattr(parent, "iter", None):
                kinds.add("other")
        return self._kinds[node]

    def _kinds_of(self, node: Node) -> tuple[str, ...]:
        kind = type(node)
        if kind is ast.Name or kind is ast.Constant:
            return ()
        if kind is ast.Call:
            return self._of_call(node),
        if kind is ast.Subscript and type(node.ctx) is not ast.Store:
            is_deep = type(node.value) is ast.Subscript and type(node.slice) is ast.Constant
            return ("lookup", "digging") if is_deep else ("lookup",)
        if kind is ast.alias:
            return "import",
        if kind is ast.Await or kind is ast.Yield or kind is ast.YieldFrom:
            return "input" if kind is ast.Await or type(node.value) is ast.Call else "call",
        if kind is ast.BinOp and isinstance(node.op, _DIVISIONS):
            return "other" if type(node.op) is ast.Mod else "division",
        is_unpacking = kind is ast.Tuple and type(node.ctx) is ast.Store
        is_operation = kind is ast.AugAssign or kind is ast.Subscript or kind in _OPERATIONS
        return ("other",) if is_unpacking or is_operation else ()

    def _of_call(self, call: ast.Call) -> str:
        word, qualified, _ = self._meaning.callees.resolve(self._scope, call.func)
        if qualified in known.PARSING_FUNCTIONS or not known.PARSING_WORDS.isdisjoint(words(word)):
            return "parsing"
        if qualified.partition(".")[0] in known.INPUT_OUTPUT_MODULES and word[:1].islower():
            return "input"
        if word == "get" and call.keywords:  # a mapping's takes none
            return "input"
        if not known.INPUT_OUTPUT_WORDS.isdisjoint(words(word)[:1] + words(word)[-1:]):
            return "input"
        is_reporting = not known.REPORTING_WORDS.isdisjoint(words(word)[:1])
        is_harmless = word in known.HARMLESS_CALLS or (is_standard(qualified) and not call.args)
        if is_reporting or is_harmless:
            return "other"
        return "construction" if is_class_name(word) else "call"

    def is_real(self, source: Node, catch: Catch, binder: Node, read: ast.Name) -> bool:
        """`source` raises, `binder` comes no earlier in the same `try`, and `catch` follows."""
        statement = catch.statement
        if catch.caught <= known.INTERRUPTS or self._is_tried_within(source, statement):
            return False
        if isinstance(source, (ast.Raise, ast.Assert)):
            return self._is_meant_for(source, catch)
        kinds = self.kinds(source) if source is binder else self.kinds(source) - {"digging"}
        if catch.clause and catch.clause.type and contains(catch.clause.type, read):
            return _is_for_later_clause(kinds, statement.handlers, catch.clause)
        last_uses = self._last_uses(statement)
        later = {kind for kind in last_uses if last_uses[kind] > end(binder)}
        is_inside = block_contains(list(catch.body), read)
        if catch.clause is None and catch.way is not Way.SUPPRESS:
            return self._gets_to_finally(source, statement, kinds, bool(later), is_inside and read)
        expected = {known.RAISED_BY.get(name, "call") for name in catch.caught}
        if not later & (_LIKELY | expected):
            # The `try` is there for nothing else.
            return bool(kinds & _LIKELY) or (source is binder and not last_uses.keys() & _LIKELY)
        if catch.caught & known.CATCH_ALLS:
            return bool(kinds & (_ORDINARY if is_inside else _LIKELY - {"construction"}))
        if is_inside:
            return bool(kinds & expected & (_ORDINARY | _LIKELY - later - {"call"}))
        is_call_expected = bool(expected & {"call", "input"} and kinds & _ORDINARY)
        return is_call_expected or bool(kinds & expected - {"other", "call"})

    def _gets_to_finally(
        self, source: Node, statement: Node, kinds: set[str], has_later: bool, read: Node
    ) -> bool:
        """Whether an exception that no handler takes is real. `read` is in the clause, if any."""
        if handlers := getattr(statement, "handlers", ()):
            caught = set().union(*map(exception_names, handlers))
            return "input" in kinds and caught.isdisjoint(known.CATCH_ALLS)
        if kinds & _ORDINARY:
            return True
        is_the_point = read and kinds & _CALLS and (not has_later or self._is_released(read))
        return bool(is_the_point) and not any(map(self._is_standard_call, walk(source)))

    def _is_standard_call(self, node: Node) -> bool:
        resolve = self._meaning.callees.resolve
        return type(node) is ast.Call and is_standard(resolve(self._scope, node.func).qualified)

    def _is_meant_for(self, raiser: Node, catch: Catch) -> bool:
        error = getattr(raiser, "exc", None)
        name = "AssertionError" if type(raiser) is ast.Assert else last_name(
            getattr(error, "func", error)
        )
        is_caught = name in catch.caught
        return is_caught or (type(raiser) is ast.Raise and bool(catch.caught & known.CATCH_ALLS))

    def _is_tried_within(self, source: Node, statement: Node) -> bool:
        """Whether an inner `try` has handlers for what a step is expected to raise."""
        for _, parent in self._meaning.ancestry.climb(source):
            if parent is statement:
                break
            if isinstance(parent, TRIES) and parent.handlers:
                if block_contains(parent.body, source):
                    return True
        return False

    def _is_released(self, read: ast.Name) -> bool:
        parent = self._meaning.ancestry.parent(read)
        return type(parent) is ast.Attribute and parent.attr in known.RELEASING_METHODS

    def _last_uses(self, statement: Node) -> dict[str, tuple[int, int]]:
        """Where the body of a statement last risks each kind of failure."""
        if statement not in self._last:
            last = self._last[statement] = {}
            nodes = list(statement.body)
            for node in nodes:
                nodes += own_children(node)
                for kind in _RAISING.get(type(node)) or self._kinds_of(node):
                    last[kind] = max(last.get(kind, (0, 0)), start(node))
        return self._last[statement]


def _is_for_later_clause(kinds: set[str], handlers: list[Node], clause: Node) -> bool:
    """Whether a failure that the `try` means to handle has to get past one `except` first."""
    for handler in handlers:
        caught = exception_names(handler)
        expected = _ORDINARY if caught & known.CATCH_ALLS else map(known.RAISED_BY.get, caught)
        if not kinds.isdisjoint(expected):
            return start(handler) > start(clause)
    return False
