"""Conditions as small facts that can contradict each other.

A *test* compares one *subject* with a constant: `len(rows) > 0` is the subject `rows`, measured
by its length, greater than 0. A subject is the structure of an expression, so two tests match
when they are written alike. Its *parts* are the things whose change makes the test stale.
Tests of one subject are consistent if some sample value passes them all.
"""

from __future__ import annotations

import ast
import operator
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from ..syntax import (
    COMPREHENSIONS, SEQUENCES, UNKNOWN, Node, children, dotted_name, is_name, last_name, literal,
    scalar,
)

CALL_RESULTS = "()"  # a part of every test that calls something impure

_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "truthy": lambda value, _: bool(value),
    "is": operator.is_,
    "==": operator.eq,
    "<": operator.lt,
    ">": operator.gt,
    "in": lambda value, options: value in options,
}
# Each comparison as one of our operators, and whether it is negated.
_COMPARISONS: dict[type, tuple[str, bool]] = {
    ast.Eq: ("==", False), ast.NotEq: ("==", True), ast.Is: ("is", False), ast.IsNot: ("is", True),
    ast.Lt: ("<", False), ast.GtE: ("<", True), ast.Gt: (">", False), ast.LtE: (">", True),
    ast.In: ("in", False), ast.NotIn: ("in", True),
}
_MIRRORED = {"<": ">", ">": "<"}
_PURE_CALLS = {"len", "bool", "isinstance", "issubclass", "callable", "hasattr", "type"}
_NEVER_NONE = (ast.JoinedStr, ast.BinOp, ast.Compare, ast.UnaryOp, *COMPREHENSIONS)
_CONSTRUCTORS = {
    "bool", "bytes", "dict", "float", "frozenset", "int", "len", "list", "object", "open", "repr",
    "set", "sorted", "str", "tuple",
}
_OPAQUE = (ast.Constant, ast.BinOp, ast.Dict, ast.Set, *SEQUENCES)
_MAX_NODES = 200


class Test(NamedTuple):
    subject: str
    parts: frozenset[str]
    operator: str
    operand: Any
    truth: bool
    by_length: bool = False

    def negated(self) -> Test:
        return self._replace(truth=not self.truth)

    def passes(self, value: Any) -> bool:
        try:
            measured = len(value) if self.by_length else value
            return bool(_OPERATORS[self.operator](measured, self.operand)) is self.truth
        except TypeError:
            return False


def contents(key: str) -> str:
    """The part that changes when the container `key` is mutated."""
    return f"{key}[]"


def plain_test(key: str, operator_: str, operand: Any, truth: bool = True) -> Test:
    return Test(key, frozenset([key]), operator_, operand, truth)


def constant_outcome(node: Node) -> bool | None:
    """The truth of `0`, `True` or `1 == 0`; None for a real condition."""
    if type(node) is ast.Compare and type(node.left) is ast.Constant:
        if len(node.ops) == 1 and literal(node.comparators[0]) is not UNKNOWN:
            return all(test.passes(node.left.value) for test in tests_of(node, True))
    return bool(node.value) if type(node) is ast.Constant else None


def tests_of(node: Node, truth: bool) -> list[Test]:
    """What is certain once an expression has come out true, or false."""
    tests, todo = [], [(node, truth)]
    for part, holds in todo:
        match part:
            case ast.UnaryOp(op=ast.Not(), operand=inner):
                todo.append((inner, not holds))
            case ast.Call(func=ast.Name(id="bool"), args=[inner]) | ast.NamedExpr(target=inner):
                todo.append((inner, holds))
            case ast.BoolOp(op=op, values=values) if isinstance(op, ast.And) == holds:
                todo += [(value, holds) for value in values]
            case ast.Compare(ops=[op], comparators=[right]):
                tests += comparison(part.left, type(op), right, holds)
            case _:
                tests += test_on(part, "truthy", None, holds)
    return tests


def comparison(left: Node, op: type, right: Node, truth: bool) -> list[Test]:
    name, is_negated = _COMPARISONS[op]
    truth = truth != is_negated
    if (operand := literal(right)) is not UNKNOWN:
        return test_on(left, name, operand, truth)
    if name != "in" and (operand := literal(left)) is not UNKNOWN:
        return test_on(right, _MIRRORED.get(name, name), operand, truth)
    first, second = _describe(left), _describe(right)
    if not first or not second:
        return []
    if name != "in" and first[0] > second[0]:
        first, second, name = second, first, _MIRRORED.get(name, name)
    parts = first[1] | second[1]
    if name in ("is", "in"):
        return [Test(f"{first[0]} {name} {second[0]}", parts, "truthy", None, truth)]
    # The order of two unknown values is the sign of their difference.
    return [Test(f"{first[0]} - {second[0]}", parts, name, 0, truth)]


def test_on(subject: Node, name: str, operand: Any, truth: bool) -> list[Test]:
    match subject:
        case ast.NamedExpr(target=target):
            subject = target
        case ast.BinOp(op=ast.Add() | ast.Sub(), right=ast.Constant(value=int(offset))):
            if type(operand) is int:
                operand += offset if type(subject.op) is ast.Sub else -offset
                subject = subject.left
    by_length = (
        type(subject) is ast.Call and is_name(subject.func, "len") and len(subject.args) == 1
    )
    described = _describe(subject.args[0] if by_length else subject)
    if not described:
        return []
    key, parts = described
    if name == "is":
        parts -= {contents(key)}
    return [Test(key, parts, name, operand, truth, by_length)]


def _describe(expression: Node) -> tuple[str, frozenset[str]] | None:
    """An expression's structure as text, and its parts; None if it is too large to match."""
    words, stack = [], [expression]
    parts: set[str] = set()
    while stack:
        node = stack.pop()
        if key := dotted_name(node):
            words.append(key)
            while key:
                parts.update((key, contents(key)))
                key = key.rpartition(".")[0]
            continue
        below = children(node)
        stack += below
        labels = [getattr(node, field, "") for field in ("attr", "arg")]
        operators = [type(op).__name__ for op in getattr(node, "ops", [getattr(node, "op", None)])]
        value = hash(node.value) if type(node) is ast.Constant else ""
        words.append(f"{type(node).__name__}{labels}{operators}{value}/{len(below)}")
        if type(node) is ast.Call and dotted_name(node.func) not in _PURE_CALLS:
            parts.add(CALL_RESULTS)
        if len(words) > _MAX_NODES:
            return None
    return " ".join(words), frozenset(parts)


def _alternatives(pattern: Node) -> list[Node]:
    found, todo = [], [pattern]
    for node in todo:
        if type(node) is ast.MatchOr or (type(node) is ast.MatchAs and node.pattern):
            todo += children(node)
        else:
            found.append(node)
    return found


def is_irrefutable(pattern: Node) -> bool:
    return ast.MatchAs in map(type, _alternatives(pattern))


def pattern_tests(subject: Node, pattern: Node) -> list[Test]:
    """The test that a pattern of constants makes."""
    values = tuple(
        option.value if type(option) is ast.MatchSingleton
        else literal(option.value) if type(option) is ast.MatchValue else UNKNOWN
        for option in _alternatives(pattern)
    )
    return [] if UNKNOWN in values else test_on(subject, "in", values, True)


def known_after(key: str, value: Node) -> list[Test]:
    """What is certain about `key` once `value` has been assigned to it."""
    if (constant := scalar(value)) is not UNKNOWN:
        return [plain_test(key, "is" if type(constant) in (bool, type(None)) else "==", constant)]
    if isinstance(value, (*SEQUENCES, ast.Set, ast.Dict)):
        items = value.keys if isinstance(value, ast.Dict) else value.elts
        fixed = sum(item is not None and type(item) is not ast.Starred for item in items)
        if fixed == len(items):
            return [plain_test(key, "==", fixed)._replace(by_length=True)]
        return [plain_test(key, ">", fixed - 1)._replace(by_length=True)]
    callee = last_name(value.func) if type(value) is ast.Call else ""
    if (
        isinstance(value, (*_NEVER_NONE, ast.Lambda))
        or callee in _CONSTRUCTORS
        or callee[:1].isupper()
    ):
        return [plain_test(key, "is", None, truth=False)]
    return []


def restated(test: Test, value: Node) -> list[Test]:
    """A test of a variable, as tests of the expression that was assigned to it."""
    if test.by_length:
        found = [inner._replace(by_length=True) for inner in _restated_name(test, value)]
    elif test.operator == "truthy":
        found = tests_of(value, test.truth) if not isinstance(value, _OPAQUE) else []
    else:
        found = _restated_name(test, value)
    return [inner for inner in found if CALL_RESULTS not in inner.parts]


def _restated_name(test: Test, value: Node) -> list[Test]:
    if dotted_name(value) or (type(value) is ast.Call and not test.by_length):
        return test_on(value, test.operator, test.operand, test.truth)
    return []


def consistent(tests: list[Test]) -> bool:
    """Whether one value can pass all these tests of one subject."""
    return any(all(test.passes(value) for test in tests) for value in _samples(tests))


def _samples(tests: list[Test]) -> Iterable[Any]:
    """Values on, between and beside the constants that the tests mention."""
    for test in tests:
        if test.truth and test.operator in ("==", "is") and not test.by_length:
            yield test.operand
            if type(test.operand) not in (int, float):  # 1 is also True and 1.0
                return
    yield from (UNKNOWN, None, True, False, 0, 1, "", "\0", range(0))
    for test in tests:
        operand = test.operand
        members = operand if type(operand) is tuple else ()
        for value in (operand, *members):
            if test.by_length:
                if type(value) is int and abs(value) < 2**31:
                    yield from (range(value - 1), range(value), range(value + 1))
                continue
            yield value
            if type(value) is int:
                yield from (value - 1, value + 1)
            elif type(value) is float:
                yield from (value - 1e-9, value + 1e-9)
            elif type(value) in (str, tuple):
                yield from (value[:-1], value + value[-1:])
