"""The failures that need no judgement: a handler deleted the name, or nothing can bind it."""

from __future__ import annotations

from functools import partial

from ..flow.graph import Catch, Step
from . import shapes
from .reads import Read
from .shapes import Failure


def after_handler(read: Read) -> Failure | None:
    handlers = set(filter(partial(_is_sure_deletion, read), read.sources))
    search = partial(_is_another_cause, read), False, handlers
    path = handlers and read.rough_path(*search) and read.path(*search)
    return read.failure(path, shapes.AFTER_HANDLER) if path else None


def _is_sure_deletion(read: Read, step: Step) -> bool:
    handler = read.variable.handler_of(step)
    return handler is not None and not (read.supplying and read.misses.may_exit(handler.body))


def _is_another_cause(read: Read, step: Step) -> bool:
    if read.is_blocked(step) or read.cannot_raise(step):
        return True
    return type(step) is not Catch and read.misses.miss(step) is not None


def never_bound(read: Read) -> Failure | None:
    is_supplied = bool(read.supplying) and read.supplying[0].index < read.step.index
    if is_supplied or _can_be_bound(read):
        return None
    path = read.path(read.is_impossible, is_strict=True)
    return read.failure(path, shapes.NEVER_BOUND) if path else None


def _can_be_bound(read: Read) -> bool:
    """A read that fails ends its path, so `total += 1` cannot supply its own first value."""
    variable = read.variable
    needing, seen = [read.step], {read.step}
    for step in needing:
        for supplier in filter(variable.changes.get, variable.origins(step, read.budget)):
            reached = _reads_before(read, supplier)
            if reached is None:
                return True
            needing += set(reached) - seen
            seen.update(reached)
    return False


def _reads_before(read: Read, supplier: Step) -> list[Step] | None:
    """The barriers of which every path from the entry to a step passes one; None if none."""
    question, graph = read.question, read.variable.graph
    if supplier in question.barriers:
        return [supplier]
    found: list[Step] = []
    todo, seen = [supplier], {supplier}
    for step in todo:
        befores = graph.predecessors(step, [question.stops])
        read.budget.spend(len(befores))
        for before in set(befores) - seen:
            if before is graph.entry:
                return None
            seen.add(before)
            (found if before in question.barriers else todo).append(before)
    return found
