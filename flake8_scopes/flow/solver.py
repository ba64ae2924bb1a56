"""Tests, and whether one value can pass several.

A *test* compares one *subject* with a constant: `len(rows) > 0` is the subject `rows`, measured
by its length, greater than 0. A subject is the structure of an expression, so two tests match
when they are written alike. Its *parts* are the names and attributes whose change makes it stale.

"Inconsistent" is a proof, given only that `==`, `<` and `len` behave as those of built-in types
do. So the values tried must cover every kind that the tests can tell apart.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "truthy": lambda value, _: bool(value),
    "integer": lambda value, _: isinstance(value, int),
    "is": operator.is_,
    "==": operator.eq,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "in": lambda value, options: value in options,
}


class Test(NamedTuple):
    subject: str
    parts: frozenset[str]
    operator: str
    operand: Any
    truth: bool
    by_length: bool = False
    is_volatile: bool = False  # the subject calls something that may answer otherwise next time

    def passes(self, value: Any) -> bool:
        """False also if the comparison would raise."""
        try:
            measured = len(value) if self.by_length else value
            return bool(_OPERATORS[self.operator](measured, self.operand)) is self.truth
        except TypeError:
            return False


# A condition holds if all tests of one of its cases do. `[[]]` is always true, `[]` never.
Cases = Sequence[Sequence[Test]]


def plain_test(key: str, operator_: str, operand: Any, truth: bool = True) -> Test:
    return Test(key, frozenset([key]), operator_, operand, truth)


class _Beside:
    """A value just above or below a constant, in whatever order that constant belongs to."""

    def __init__(self, constant: Any, is_above: bool) -> None:
        self._constant = constant
        self._is_above = is_above

    def __lt__(self, other: Any) -> Any:
        return self._constant < other if self._is_above else self._constant <= other

    def __gt__(self, other: Any) -> Any:
        return not self < other

    __le__ = __lt__
    __ge__ = __gt__


class _Unordered:
    """Equal to nothing, and neither less nor more than anything, as NaN or a set can be."""

    def __init__(self, truth: bool, is_comparable: bool) -> None:
        self._truth = truth
        self._is_comparable = is_comparable

    def __bool__(self) -> bool:
        return self._truth

    def __lt__(self, other: Any) -> Any:
        return False if self._is_comparable else NotImplemented

    __le__ = __gt__ = __ge__ = __lt__


_OTHERS = {
    is_strict: [_Unordered(truth, is_strict) for truth in (True, False)]
    for is_strict in (True, False)
}


def consistent(tests: Sequence[Test], is_strict: bool = True) -> bool:
    """Whether one value can pass all these tests of one subject. Only strictly can it be NaN."""
    values = _named_values(tests)
    if values is None and any(test.by_length for test in tests):
        return _has_length(tests)
    return any(
        all(test.passes(value) for test in tests)
        for value in (_other_values(tests, is_strict) if values is None else values)
    )


def _constants(tests: Iterable[Test]) -> list[Any]:
    return [
        value for test in tests
        for value in (test.operand if test.operator == "in" else [test.operand])
    ]


def _named_values(tests: Sequence[Test]) -> list[Any] | None:
    """The values that are left, if some test lists them."""
    for test in tests:
        if test.truth and not test.by_length and test.operator in ("is", "==", "in"):
            values = _constants([test])
            # 1 is also True and 1.0.
            numbers = [value for value in values if isinstance(value, (int, float))]
            whole = [int(value) for value in numbers if value % 1 == 0]
            return values + whole + [bool(value) for value in whole if value in (0, 1)]
    return None


def _other_values(tests: Sequence[Test], is_strict: bool) -> Iterable[Any]:
    yield from _OTHERS[is_strict]
    constants = [0, "", (), b"", *_constants(tests)]
    yield from constants
    for constant in constants:
        yield from (_Beside(constant, True), _Beside(constant, False))
    yield from _integers(constants)


def _integers(constants: list[Any]) -> list[int]:
    numbers = [value for value in constants if isinstance(value, (int, float)) and value % 1 < 1]
    return [int(number) + offset for number in numbers for offset in (-1, 0, 1)]


def _has_length(tests: Sequence[Test]) -> bool:
    """Something with a length is true if that is not 0. Other tests of it are left out."""
    sized = [
        test._replace(by_length=False) for test in tests
        if test.by_length or test.operator == "truthy"
    ]
    lengths = [length for length in _integers([0, *_constants(sized)]) if length >= 0]
    return any(all(test.passes(length) for test in sized) for length in lengths)
