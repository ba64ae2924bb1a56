"""What the iterable of a `for` loop says about its passes."""

from __future__ import annotations

import ast
from typing import NamedTuple

from ..meaning.names import constant_value, qualified_name
from ..symtable import Scope
from ..syntax import SEQUENCES, UNKNOWN, Node, dotted_name, is_name, last_name, literal
from .conditions import Test, comparison, consistent, known_after, plain_test, tests_of

# Wrappers that are empty exactly when their first argument is.
_WRAPPERS = {"enumerate", "iter", "list", "reversed", "set", "sorted", "tuple", "frozenset"}
_VIEWS = {"items", "keys", "values", "copy"}
_MAX_STEPS = 50


class Passes(NamedTuple):
    conditions: list[Test] | None  # they all hold if there is a pass; empty: there always is one
    is_endless: bool = False


class Counter(NamedTuple):
    """A loop variable whose values are known, as tests that hold in those passes."""

    name: str
    first: list[Test]
    later: list[Test]
    last: list[Test]


def passes_of(scope: Scope, iterable: Node) -> Passes:
    """When the loop runs at all, and whether it can run out. `conditions` is None if unknown."""
    conditions: list[Test] = []
    is_endless = True
    sources = [iterable]
    for source in sources:
        if len(sources) > _MAX_STEPS:
            return Passes(None)
        callee = qualified_name(scope, source.func) if type(source) is ast.Call else ""
        if inner := _wrapped(source, callee):
            sources += inner
            continue
        if _is_endless(source, callee):
            continue
        value = constant_value(scope, source)
        if type(value) is ast.Call and _is_endless(value, qualified_name(scope, value.func)):
            continue
        is_endless = False
        if _has_items(value):
            continue
        if callee == "range":
            tests = _range_has_items(scope, source.args)
        else:
            tests = tests_of(source, True) or None
        if tests is None:
            return Passes(None)
        conditions += tests
    return Passes(conditions, is_endless)


def _wrapped(source: Node, callee: str) -> list[Node]:
    if type(source) is not ast.Call or ast.Starred in map(type, source.args):
        return []
    if callee in _WRAPPERS:
        return source.args[:1] if callee != "iter" or len(source.args) == 1 else []
    if callee in ("zip", "map"):
        return source.args[callee == "map":]
    if type(source.func) is ast.Attribute and source.func.attr in _VIEWS and not source.args:
        return [source.func.value]
    return []


def _is_endless(source: Node, callee: str) -> bool:
    if callee == "itertools.repeat":
        return len(source.args) + len(source.keywords) == 1
    return callee in ("itertools.count", "itertools.cycle")


def _has_items(value: Node) -> bool:
    if type(value) is ast.Call:  # splitting at a separator gives at least one piece
        is_split = (
            last_name(value.func) in ("split", "rsplit") and dotted_name(value.func) != "split"
        )
        return is_split and bool(value.args) and type(literal(value.args[0])) in (str, bytes)
    known = known_after("", value)
    return bool(known) and not consistent([*known, plain_test("", "truthy", None, truth=False)])


def _constant_range(scope: Scope, arguments: list[Node]) -> range | None:
    numbers = [literal(constant_value(scope, argument)) for argument in arguments]
    if 1 <= len(numbers) <= 3 and all(type(number) is int for number in numbers):
        return range(*numbers) if numbers[2:] != [0] else None
    return None


def _range_has_items(scope: Scope, arguments: list[Node]) -> list[Test] | None:
    if _constant_range(scope, arguments):
        return []
    match arguments:
        case [stop]:
            return comparison(stop, ast.Gt, ast.Constant(0), True) or None
        case [start, stop]:
            return comparison(stop, ast.Gt, start, True) or None
    return None


def counter_of(scope: Scope, target: Node, iterable: Node) -> Counter | None:
    callee = qualified_name(scope, iterable.func) if type(iterable) is ast.Call else ""
    if callee == "enumerate" and isinstance(target, SEQUENCES) and target.elts:
        return _counting(
            target.elts[0], [*iterable.args[1:], *(k.value for k in iterable.keywords)]
        )
    if type(target) is not ast.Name:
        return None
    if callee == "itertools.count" and len(iterable.args) < 2 and not iterable.keywords:
        return _counting(target, iterable.args)
    if callee == "range":
        if numbers := _constant_range(scope, iterable.args):
            return _listed(target.id, numbers[0], numbers[1:], numbers[-1])
        return _counting(target, iterable.args[:-1]) if len(iterable.args) < 3 else None
    values = literal(iterable)
    if not isinstance(iterable, SEQUENCES) or values is UNKNOWN or not values:
        return None
    return _listed(target.id, values[0], values[1:], values[-1])


def _counting(target: Node, start: list[Node]) -> Counter | None:
    first = literal(start[0]) if start else 0
    if type(first) is not int or not is_name(target, last_name(target)):
        return None
    name = target.id
    return Counter(name, [plain_test(name, "==", first)], [plain_test(name, ">", first)], [])


def _listed(name: str, first: object, later: range | tuple[object, ...], last: object) -> Counter:
    if isinstance(later, range) and later:
        low, high = sorted((later[0], later[-1]))
        in_later = [plain_test(name, ">", low - 1), plain_test(name, "<", high + 1)]
    else:
        in_later = [plain_test(name, "in", tuple(later))]
    return Counter(name, [plain_test(name, "==", first)], in_later, [plain_test(name, "==", last)])
