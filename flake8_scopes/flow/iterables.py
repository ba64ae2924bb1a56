"""What the iterable of a `for` loop says about its passes."""

from __future__ import annotations

import ast

from .. import known
from ..meaning.names import constant_value, qualified_name
from ..symtable import Scope
from ..syntax import SEQUENCES, UNKNOWN, Node, last_name, literal, scalar
from .conditions import Conditions, both
from .solver import Cases, Test, plain_test

_MAX_SOURCES = 8
_WITH_ITEMS = (*SEQUENCES, ast.Set)


class Passes:
    """`counter` is a loop variable whose values are known, as tests that hold in those passes."""

    def __init__(self, scope: Scope, loop: Node) -> None:
        self._scope = scope
        self._conditions = Conditions(scope)
        self.if_any: Cases = [[]]  # holds if there is a pass
        self.if_none: Cases = []  # holds if there is none
        self.is_endless = True
        self.counter: list[str] = []
        self.first: list[Test] = []
        self.later: list[Test] = []
        self.last: list[Test] = []
        self._measure(loop.iter)
        self._count(loop.target, loop.iter)
        if self.last and len(scope.symbol(scope.mangle(self.counter[0])).bindings_in(loop)) > 1:
            self.last = []

    def _callee(self, node: Node) -> str:
        return qualified_name(self._scope, node.func) if type(node) is ast.Call else ""

    def _measure(self, iterable: Node) -> None:
        sources = [iterable]
        for source in sources:
            callee = self._callee(source)
            if len(sources) < _MAX_SOURCES and (inner := _wrapped(source, callee)):
                sources += inner
                continue
            value = constant_value(self._scope, source)
            if _is_endless(value, callee if value is source else self._callee(value)):
                continue
            self.is_endless = False
            if not _has_items(value):
                if_any, if_none = (self._has_pass(source, callee, it) for it in (True, False))
                self.if_any = both(self.if_any, if_any)
                self.if_none = [*self.if_none, *if_none]

    def _has_pass(self, source: Node, callee: str, truth: bool) -> Cases:
        if callee != "range":
            # This takes it for a collection: an iterator is true even when it is used up.
            return self._conditions.of(source, truth)
        if numbers := self._constant_range(source.args):
            return [[]] if truth else []
        if numbers is not None or len(source.args) not in (1, 2):
            return [[]]
        *first, stop = source.args
        if first and type(stop) is ast.BinOp and type(stop.op) is ast.Add:
            if type(low := scalar(first[0])) is int and scalar(stop.right) == low:
                first, stop = [], stop.left  # range(1, n + 1)
        cases = self._conditions.comparison(stop, ast.Gt, (first or [ast.Constant(0)])[0], truth)
        return [
            [*case, *(test._replace(operator="integer", operand=0, truth=True) for test in case)]
            for case in cases
        ]

    def _constant_range(self, arguments: list[Node]) -> range | None:
        numbers = [literal(constant_value(self._scope, argument)) for argument in arguments]
        if 1 <= len(numbers) <= 3 and all(type(number) is int for number in numbers):
            return range(*numbers) if numbers[2:] != [0] else None
        return None

    def _count(self, target: Node, iterable: Node) -> None:
        callee = self._callee(iterable)
        if callee == "enumerate" and isinstance(target, SEQUENCES) and target.elts:
            keywords = [keyword.value for keyword in iterable.keywords]
            self._count_from(target.elts[0], [*iterable.args[1:], *keywords])
        elif callee == "itertools.count" and len(iterable.args) < 2 and not iterable.keywords:
            self._count_from(target, iterable.args)
        elif callee == "range" and type(target) is ast.Name:
            if numbers := self._constant_range(iterable.args):
                self._list(target.id, numbers[0], numbers[-1])
                low, high = sorted((numbers[0] + numbers.step, numbers[-1]))
                self.later = [plain_test(target.id, ">=", low), plain_test(target.id, "<=", high)]
            elif 0 < len(iterable.args) < 4:
                self._count_from(target, iterable.args[:-1][:1], len(iterable.args) < 3)
        elif isinstance(iterable, SEQUENCES) and type(target) is ast.Name:
            if (values := literal(iterable)) is not UNKNOWN and values:
                self._list(target.id, values[0], values[-1])
                self.later = [plain_test(target.id, "in", values[1:])]

    def _count_from(self, target: Node, start: list[Node], is_rising: bool = True) -> None:
        if type(target) is not ast.Name or ast.Starred in map(type, start):
            return
        first = start[0] if start else ast.Constant(0)
        if last_name(first) == target.id or not (scalar(first) is not UNKNOWN or last_name(first)):
            return
        self.counter = [target.id]
        self.first = list(self._conditions.comparison(target, ast.Eq, first, True)[0])
        if type(scalar(first)) is int:
            later = ast.Gt if is_rising else ast.NotEq
            self.later = list(self._conditions.comparison(target, later, first, True)[0])

    def _list(self, name: str, first: object, last: object) -> None:
        self.counter = [name]
        self.first, self.last = [plain_test(name, "==", first)], [plain_test(name, "==", last)]


def _wrapped(source: Node, callee: str) -> list[Node]:
    """The iterables of which a call is empty exactly when one of them is."""
    if type(source) is not ast.Call or ast.Starred in map(type, source.args):
        return []
    if callee in known.SAME_LENGTH_FUNCTIONS:
        return source.args[:1] if callee != "iter" or len(source.args) == 1 else []
    if callee in ("zip", "map"):
        return source.args[callee == "map":]
    if type(source.func) is ast.Attribute and source.func.attr in known.SAME_LENGTH_METHODS:
        return [] if source.args else [source.func.value]
    return []


def _is_endless(source: Node, callee: str) -> bool:
    if callee == "itertools.repeat":
        return len(source.args) + len(source.keywords) == 1
    return callee in known.ENDLESS


def _has_items(value: Node) -> bool:
    if type(value) is ast.Call:  # splitting at a separator gives at least one piece
        is_split = type(value.func) is ast.Attribute and value.func.attr in ("split", "rsplit")
        return is_split and bool(value.args) and type(scalar(value.args[0])) in (str, bytes)
    if type(value) is ast.Dict:
        return any(value.keys)
    if isinstance(value, _WITH_ITEMS):
        return any(type(item) is not ast.Starred for item in value.elts)
    return type(value) is ast.Constant and bool(value.value)
