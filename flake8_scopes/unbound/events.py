"""What happens on a path, cut down to what explains its miss."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..flow.graph import Branch, Catch, Raising, Step, Way
from ..flow.paths import Path
from ..syntax import JUMPS, Node, block_contains
from .misses import Misses
from .shapes import Event

_MAX_EVENTS = 10
_JUMPS = {**dict.fromkeys(JUMPS, Event.JUMPS), ast.Raise: Event.RAISES}
_OUT_OF_LOOPS = {Way.NO_PASS: Event.NO_PASS, Way.LOOP_END: Event.LOOP_ENDS}


def events_of(path: Path, read: ast.Name, misses: Misses, deletion: Node) -> list[Event]:
    events = [Event(Event.DELETES, deletion)] if deletion else []
    for step in path[1:]:
        events += _events_at(step, read, misses)
    unique = list({(event.kind, event.node): event for event in events}.values())
    return unique[:_MAX_EVENTS // 2] + unique[_MAX_EVENTS // 2:][-_MAX_EVENTS // 2:]


def _events_at(step: Step, read: ast.Name, misses: Misses) -> Iterator[Event]:
    if type(step) is Raising:
        yield Event(Event.RAISES, step.node)
    elif type(step.node) in _JUMPS:
        yield Event(_JUMPS[type(step.node)], step.node)
    if not isinstance(step, Branch):
        return
    miss = misses.miss(step)
    holds_supplier = misses.supplier_in([step.statement])
    skipped = [Event(Event.SKIPPED, holds_supplier.node)] if miss and holds_supplier else []
    if type(step) is Catch and step.clause:
        yield from (*skipped, Event(Event.HANDLED, step.clause))
        return
    if step.test and (holds_supplier or block_contains(list(step.body), read)):
        yield Event(Event.TRUE if step.truth else Event.FALSE, step.test)
    elif miss and step.way in _OUT_OF_LOOPS:
        yield Event(_OUT_OF_LOOPS[step.way], step.statement)
    elif miss and step.way is Way.WRITTEN:
        yield Event(Event.ARM, miss.clause)
    yield from skipped
