"""The lazy pipelines of data libraries, which run a step only when a result is asked for."""

from __future__ import annotations

import ast

from ..known import closures as known
from ..syntax import last_name
from .forms import CALL, PLAN, Form, at, is_a
from .handovers import Handover
from .index import Index
from .trail import Trail

_MAX_LINKS = 12


def takes(handover: Handover) -> bool:
    """Follow a function, or a pipeline that has it, into a further step, if this is one."""
    form = handover.form
    if is_a(form, CALL):
        pipeline = _started_by(handover)
        form = (at(PLAN, pipeline),) if pipeline else ()
    elif not _goes_on(handover.trail.index, form, handover.name):
        form = ()
    if form:
        handover.give_holder(form)
        handover.escape(is_sure=False)
    return bool(form)


def extend(trail: Trail, call: ast.Call, form: Form) -> None:
    """A method of a pipeline is called: it adds a step, or else runs them."""
    if _goes_on(trail.index, form, last_name(call.func)):
        trail.carry(call, form)


def _goes_on(index: Index, form: Form, name: str) -> bool:
    pipeline = form[0][1]
    if not isinstance(pipeline, known.Pipeline):
        return False
    if name in pipeline.further and _is_in_use(index, pipeline):
        return True
    return name in pipeline.wrappers or _with_step(index, name) is not None


def _started_by(handover: Handover) -> known.Pipeline | None:
    index, name = handover.trail.index, handover.name
    if name in known.EXPRESSION_STEPS and _is_expression(handover):
        return known.POLARS
    keywords = (keyword.arg for keyword in getattr(handover.site, "keywords", ()))
    if name in known.DASK_FRAME_STEPS and "meta" in keywords and _is_in_use(index, known.DASK):
        return known.DASK
    # `frame["column"].map(...)` is pandas, whatever else the file imports.
    return None if type(handover.receiver) is ast.Subscript else _with_step(index, name)


def _with_step(index: Index, name: str) -> known.Pipeline | None:
    found = (each for each in known.PIPELINES if name in each.steps and _is_in_use(index, each))
    return next(found, None)


def _is_in_use(index: Index, pipeline: known.Pipeline) -> bool:
    """Whether the file uses a library; its lazy side, if it also has an eager one."""
    if pipeline.module not in index.imports:
        return False
    return not pipeline.signs or not pipeline.signs.isdisjoint(index.mentions)


def _is_expression(handover: Handover) -> bool:
    """`polars.col(...).abs().map_elements(...)`, which is lazy even for an eager frame."""
    scope, node = handover.trail.index.scope_at(handover.site), handover.receiver
    for _ in range(_MAX_LINKS):
        if type(node) is ast.Call:
            node = node.func
            if handover.trail.meaning.callees.resolve(scope, node).qualified in known.EXPRESSIONS:
                return True
        node = node.value if type(node) is ast.Attribute else None
    return False
