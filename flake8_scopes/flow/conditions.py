"""What an expression says, as tests: a condition by its outcome, a value by its form."""

from __future__ import annotations

import ast
from typing import Any

from .. import known
from ..meaning.guards import implied_by
from ..meaning.names import constant_value, qualified_name
from ..meaning.subjects import Subject, describe
from ..symtable import Scope
from ..syntax import (
    COMPREHENSIONS, SEQUENCES, UNKNOWN, Node, children, dotted_name, is_class_name, last_name,
    literal, scalar,
)
from .solver import Cases, Test, plain_test

# Each comparison as one of the solver's operators, and whether it is negated.
_COMPARISONS: dict[type, tuple[str, bool]] = {
    ast.Eq: ("==", False), ast.NotEq: ("==", True), ast.Is: ("is", False), ast.IsNot: ("is", True),
    ast.Lt: ("<", False), ast.LtE: ("<=", False), ast.Gt: (">", False), ast.GtE: (">=", False),
    ast.In: ("in", False), ast.NotIn: ("in", True),
}
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}
_DISPLAYS = (*SEQUENCES, ast.Set)
_NEVER_NONE = (ast.JoinedStr, ast.BinOp, ast.Compare, ast.UnaryOp, ast.Lambda, *COMPREHENSIONS)
_OPAQUE = (ast.Constant, ast.BinOp, ast.Dict, *_DISPLAYS)
_ANY: Cases = [[]]
_MAX_CASES = 16
_MAX_DEPTH = 6


def constant_outcome(node: Node) -> bool | None:
    """The truth of `0`, `True` or `1 == 0`; None for a real condition."""
    if type(node) is ast.Compare and type(node.left) is ast.Constant and len(node.ops) == 1:
        operand = scalar(node.comparators[0])
        if operand is not UNKNOWN and type(node.ops[0]) in (ast.Eq, ast.NotEq):
            return bool(node.left.value == operand) == (type(node.ops[0]) is ast.Eq)
    return bool(node.value) if type(node) is ast.Constant else None


def both(first: Cases, second: Cases) -> Cases:
    """If there would be too many cases, the second condition is forgotten."""
    if len(first) * len(second) > _MAX_CASES:
        return first
    return [[*left, *right] for left in first for right in second]


def _either(options: list[Cases]) -> Cases:
    cases = [case for option in options for case in option]
    return cases if len(cases) <= _MAX_CASES and all(cases) else _ANY


class Conditions:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope

    def of(self, test: Node, truth: bool, depth: int = _MAX_DEPTH) -> Cases:
        """What is certain once an expression has come out true, or false."""
        parts = [self._operand(part, holds, depth) for part, holds in implied_by(test, truth)]
        cases = parts.pop()
        for part in parts:
            cases = both(cases, part) if len(cases) <= len(part) else both(part, cases)
        return cases

    def _operand(self, node: Node, truth: bool, depth: int) -> Cases:
        kind = type(node)
        if kind is ast.BoolOp:
            if not depth or len(node.values) > _MAX_CASES:
                return _ANY
            return _either([self.of(value, truth, depth - 1) for value in node.values])
        if kind is ast.Compare and len(node.ops) < _MAX_DEPTH:
            operands = [node.left, *node.comparators]
            links = zip(operands, map(type, node.ops), operands[1:])
            return _joined([self.comparison(*link, truth) for link in links], not truth)
        if kind is ast.Call and depth and not node.keywords:
            match qualified_name(self._scope, node.func), node.args:
                case "bool", [inner]:
                    return self.of(inner, truth, depth - 1)
                case "isinstance", [value, ast.Tuple(elts=classes)]:
                    calls = [ast.Call(node.func, [value, each], []) for each in classes]
                    return _joined([self._on(c, "truthy", None, truth) for c in calls], truth)
        return self._on(node, "truthy", None, truth)

    def comparison(self, left: Node, op: type, right: Node, truth: bool) -> Cases:
        name, is_negated = _COMPARISONS[op]
        truth = truth != is_negated
        if name == "in":
            options = self._options(right)
            if options is not None and UNKNOWN not in (values := tuple(map(scalar, options))):
                return self._on(left, "in", values, truth)
            if options:
                return _joined([self.comparison(left, ast.Eq, o, truth) for o in options], truth)
        elif (operand := _operand_for(name, right)) is not UNKNOWN:
            return self._on(left, name, operand, truth)
        elif (operand := _operand_for(name, left)) is not UNKNOWN:
            return self._on(right, _MIRRORED.get(name, name), operand, truth)
        first, second = describe(self._scope, left), describe(self._scope, right)
        if not first or not second:
            return _ANY
        if name != "in" and first.text > second.text:
            first, second, name = second, first, _MIRRORED.get(name, name)
        parts, is_volatile = first.parts | second.parts, first.is_volatile or second.is_volatile
        if name in ("is", "in"):
            text = f"{first.text} {name} {second.text}"
            return [[Test(text, parts, "truthy", None, truth, False, is_volatile)]]
        # The order of two unknown values is the sign of their difference.
        return [[Test(f"{first.text} - {second.text}", parts, name, 0, truth, False, is_volatile)]]

    def _options(self, container: Node) -> list[Node] | None:
        """The items of a display, or of a constant that is one."""
        if type(container) is ast.Name and container.id.isupper():
            container = constant_value(self._scope, container)
            if not getattr(container, "elts", None):
                return None
        if not isinstance(container, _DISPLAYS) or ast.Starred in map(type, container.elts):
            return None
        return list(container.elts)

    def _on(self, node: Node, name: str, operand: Any, truth: bool) -> Cases:
        if type(node) is ast.BinOp and type(operand) is int and self._length_of(node.left):
            if type(offset := scalar(node.right)) is int and type(node.op) in (ast.Add, ast.Sub):
                operand += offset if type(node.op) is ast.Sub else -offset
                node = node.left
        measured = self._length_of(node)
        subject = describe(self._scope, measured or node)
        return [[_test(subject, name, operand, truth, bool(measured))]] if subject else _ANY

    def _length_of(self, node: Node) -> Node | None:
        is_call = type(node) is ast.Call and last_name(node.func) == "len" and len(node.args) == 1
        return node.args[0] if is_call and qualified_name(self._scope, node.func) == "len" else None

    def of_pattern(self, subject: Node, pattern: Node, truth: bool) -> Cases:
        options = []
        for option in _alternatives(pattern):
            if type(option) is ast.MatchSingleton:
                options.append(self._on(subject, "is", option.value, truth))
            elif type(option) is ast.MatchValue:
                options.append(self.comparison(subject, ast.Eq, option.value, truth))
            elif type(option) is ast.MatchClass and not (option.patterns or option.kwd_patterns):
                call = ast.Call(ast.Name("isinstance", ast.Load()), [subject, option.cls], [])
                options.append(self._on(call, "truthy", None, truth))
            else:
                options.append(_ANY)
        return _joined(options, truth)

    def after_assigning(self, key: str, value: Node) -> list[Test]:
        """What is certain about `key` once `value` has been assigned to it."""
        if (constant := scalar(value)) is not UNKNOWN:
            is_singleton = constant is None or type(constant) is bool
            return [plain_test(key, "is" if is_singleton else "==", constant)]
        is_something = plain_test(key, "is", None, truth=False)
        if type(value) is ast.Name and value.id.isupper():
            is_known = scalar(constant_value(self._scope, value)) not in (None, UNKNOWN)
            return [is_something] if is_known else []
        if isinstance(value, (*_DISPLAYS, ast.Dict)):
            items = value.keys if isinstance(value, ast.Dict) else value.elts
            fixed = sum(item is not None and type(item) is not ast.Starred for item in items)
            is_exact = fixed == len(items) and (isinstance(value, SEQUENCES) or fixed < 2)
            length = plain_test(key, *(("==", fixed) if is_exact else (">=", min(fixed, 1))))
            return [length._replace(by_length=True)]
        if type(value) is ast.Call:
            if (callee := qualified_name(self._scope, value.func)) in known.NEVER_NONE:
                if callee in known.COLLECTIONS and not value.args and not value.keywords:
                    return [plain_test(key, "==", 0)._replace(by_length=True)]
                return [is_something]
            # By its name it makes an instance, but that is no proof.
            is_class = is_class_name(last_name(value.func))
            return [is_something._replace(is_volatile=True)] if is_class else []
        return [is_something] if isinstance(value, _NEVER_NONE) else []

    def restated(self, test: Test, value: Node) -> Cases:
        """A test of a variable, as tests of the expression that was assigned to it."""
        if test.operator == "truthy" and not test.by_length:
            return _ANY if isinstance(value, _OPAQUE) else self.of(value, test.truth)
        if not dotted_name(value) and (type(value) is not ast.Call or test.by_length):
            return _ANY
        cases = self._on(value, test.operator, test.operand, test.truth)
        return [[inner._replace(by_length=True) for inner in cases[0]]] if test.by_length else cases


def _test(subject: Subject, name: str, operand: Any, truth: bool, by_length: bool) -> Test:
    return Test(subject.text, subject.parts, name, operand, truth, by_length, subject.is_volatile)


def _joined(options: list[Cases], is_any: bool) -> Cases:
    """One of the options holds, or all do."""
    if is_any:
        return _either(options)
    cases = _ANY
    for option in options:
        cases = both(cases, option)
    return cases


def _operand_for(name: str, node: Node) -> Any:
    """The constant to compare with. A list is not the tuple of its items, nor is 1 a singleton."""
    if name == "is":
        value = scalar(node)
        return value if value is None or type(value) is bool else UNKNOWN
    return literal(node) if type(node) is ast.Tuple else scalar(node)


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
