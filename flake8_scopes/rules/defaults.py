"""Whether `None` would serve an unbound read, or would only move the crash."""

from __future__ import annotations

import ast

from ..facts import Facts
from ..symtable import Symbol
from ..syntax import Node, end, start
from .usage import reads_between

_IDENTITIES = (ast.Is, ast.IsNot, ast.Eq, ast.NotEq)


def tolerates_none(facts: Facts, variable: Symbol, read: ast.Name) -> bool:
    """Whether this read and the later ones only pass the value on, until one tests it."""
    scope = variable.scope.node
    last = end(scope.body[-1] if type(scope.body) is list else scope.body)
    for later in reads_between(facts, variable, start(read), last):
        fate = _fate(facts, later)
        if fate != "passed on":
            return fate == "tested"
    return True


def is_tested(facts: Facts, read: ast.Name) -> bool:
    """Whether the code itself expects that there may be no real value."""
    return _fate(facts, read) == "tested"


def _fate(facts: Facts, value: Node) -> str:
    """One of "tested", "passed on" and "used"."""
    while True:
        match user := facts.ancestry.parent(value):
            case ast.If() | ast.While() | ast.IfExp() if user.test is value:
                return "tested"
            case ast.Compare(ops=operators) if all(type(op) in _IDENTITIES for op in operators):
                return "used" if type(facts.ancestry.parent(user)) is ast.Assert else "tested"
            case ast.UnaryOp(op=ast.Not()):
                return "tested"
            case ast.BoolOp(op=ast.Or(), values=values) if value is not values[-1]:
                return "passed on"
            case ast.Return() | ast.Yield() | ast.FormattedValue(format_spec=None):
                return "passed on"
            case ast.Assign(targets=[ast.Attribute() | ast.Subscript()]):
                return "passed on"
            case ast.Dict(keys=keys, values=values) if (None, value) not in zip(keys, values):
                value = user
            case ast.Tuple() | ast.List() | ast.BoolOp() | ast.IfExp():
                value = user
            case ast.Assign() if type(value) is ast.Dict:  # a record, whose fields may be empty
                return "passed on"
            case _:
                return "used"
