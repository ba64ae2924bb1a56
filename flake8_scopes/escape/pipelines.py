"""The lazy pipelines of data libraries, which run a step only when a result is asked for."""

from __future__ import annotations

import ast

from ..known import closures as known
from ..syntax import last_name
from .forms import CALL, PLAN, is_a
from .handovers import Handover
from .index import Index
from .trail import Trail


def takes(handover: Handover) -> bool:
    """Follow a function, or a pipeline that has it, into a further step, if this is one."""
    index, name = handover.trail.index, handover.name
    if is_a(handover.form, CALL):
        # `frame["column"].map(...)` is pandas, whatever else the file imports.
        is_step = type(handover.receiver) is not ast.Subscript and _is_step(index, name)
        is_step = is_step or _is_expression(handover)
    else:
        is_step = is_a(handover.form, PLAN) and name in known.PLAN_METHODS and _is_lazy(index)
    if is_step:
        handover.give((PLAN,))
        handover.escape(is_sure=False)
    return is_step


def extend(trail: Trail, call: ast.Call) -> None:
    """A method of a pipeline is called: it adds a step, or else runs them."""
    name = last_name(call.func)
    if name in known.PLAN_METHODS or _is_step(trail.index, name):
        trail.carry(call, (PLAN,))


def _is_step(index: Index, name: str) -> bool:
    return any(
        name in steps and module in index.imports and _is_in_use(index, signs)
        for module, steps, signs in known.PIPELINES
    )


def _is_lazy(index: Index) -> bool:
    return any(
        module in index.imports and _is_in_use(index, signs)
        for module, _, signs in known.PIPELINES
    )


def _is_in_use(index: Index, signs: frozenset[str]) -> bool:
    """Whether the file uses the lazy side of a library that also has an eager one."""
    return not signs or any(sign in index.mentions for sign in signs)


def _is_expression(handover: Handover) -> bool:
    """`polars.col(...).map_elements(...)`, which is lazy even for an eager frame."""
    if handover.name not in known.EXPRESSION_STEPS or type(handover.receiver) is not ast.Call:
        return False
    scope = handover.trail.index.scope_at(handover.site)
    maker = handover.trail.meaning.callees.resolve(scope, handover.receiver.func)
    return maker.qualified in known.EXPRESSION_MAKERS
