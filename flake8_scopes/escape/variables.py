"""Following a closure through a name."""

from __future__ import annotations

import ast
from bisect import bisect_left

from ..known import CODE_RUNNERS, NAMESPACE_READERS
from ..symtable import Scope, Symbol
from ..symtable.flags import CLASS, MODULE
from ..syntax import Node, block_contains, contains, end, start
from .answers import Escape
from .forms import CALL, OBJECT, Form, at
from .trail import Trail

# Of thousands of reads of one name, only the nearest are looked at, to keep the time linear.
_NEAREST = 12
_MAX_READS = 50
_MAX_READERS = 40


def bind(trail: Trail, target: Node, written: str, form: Form, site: Node) -> None:
    """From `site` on, the variable that `target` binds holds the closure."""
    region, symbol = trail.region, trail.variable(target, written)
    owner = symbol.scope
    if owner.kind is CLASS and owner is not region.scope:
        trail.carry(owner.node, (CALL, at(OBJECT, written), *form))
    elif not region.scope.encloses(owner) or not owner.owns(symbol.name):
        is_sure = not region.uses_after(written, site)
        trail.escapes.append(Escape(site, "named", written, is_sure=is_sure, is_slot=True))
    elif trail.index.scope_at(target) in symbol.outside_writers:  # at some unknown time
        trail.escape(site, "named", written, is_sure=False)
    else:
        if owner.kind is not MODULE and _shows_its_variables(trail, owner):
            trail.doubt(site)
        _in_other_scopes(trail, symbol, written, form, site)
        if owner is region.scope and region.node is not owner.node:
            _in_region(trail, symbol, target, form, site)
        else:
            reads = symbol.reads
            after = bisect_left(reads, end(site), key=start) if len(symbol.bindings) > 1 else 0
            _carry_some(trail, reads[after:after + _MAX_READS + 1], form, _MAX_READS)


def _shows_its_variables(trail: Trail, scope: Scope) -> bool:
    """`locals()` and `eval(...)` can get at any of them; `vars(other)` cannot."""
    calls = [
        trail.meaning.ancestry.call_of(read) for name in NAMESPACE_READERS & scope.unproven
        for read in scope.symbol(name).reads[:_NEAREST]
    ]
    is_listed = any(call and not call.args for call in calls)
    return is_listed or bool(CODE_RUNNERS & scope.unproven)


def _carry_some(trail: Trail, reads: list[ast.Name], form: Form, limit: int) -> None:
    for read in reads[:limit]:
        trail.carry(read, form)
    if len(reads) > limit:
        trail.doubt(reads[limit])


def _in_other_scopes(trail: Trail, symbol: Symbol, written: str, form: Form, site: Node) -> None:
    """The reads in functions, classes and comprehensions within the variable's scope."""
    region = trail.region
    readers = [scope for scope in symbol.readers[:_MAX_READERS] if scope is not symbol.scope]
    if len(symbol.readers) > _MAX_READERS:
        trail.doubt(site)
    for reader in readers:
        reads = reader.symbol(symbol.name).reads
        if symbol.scope is not region.scope or region.holds(reader.node):
            trail.carry_around(reader, symbol.scope)
            _carry_some(trail, reads[:_NEAREST + 1], form, _NEAREST)
        elif not reader.runs_with(region.scope):
            is_sure = region.scope.kind is MODULE and not region.is_loop
            trail.escapes.append(Escape(site, "named", written, is_sure=is_sure, is_slot=True))


def _in_region(trail: Trail, symbol: Symbol, target: Node, form: Form, site: Node) -> None:
    """The reads in the region's own scope: later in the pass, in the next, or afterwards."""
    region, reads = trail.region, trail.index.reads_in_place(symbol)
    bindings = region.bindings(symbol)
    limit = _NEAREST if len(bindings) > _NEAREST else _MAX_READS
    later = region.among_rest(site, reads, limit + 1)
    _carry_some(trail, [r for r in later if _is_current(trail, symbol, target, r)], form, limit)
    if not later and symbol.scope.kind is MODULE:  # it is there for other modules
        is_sure = not region.is_loop
        trail.escapes.append(Escape(site, "named", symbol.name, is_sure=is_sure, is_slot=True))
    if len(bindings) == 1 and later and not region.runs_whenever(target, later[-1]):
        trail.escapes.append(Escape(site, "named", later[-1].id, is_sure=False, is_slot=True))
    for read in _nearest(reads, site, region.node):
        if not region.holds(read):
            _if_reached(trail, symbol, target, read, Escape(site, "named", read.id, is_slot=True))
        elif region.follows(site, read):
            continue
        elif not region.is_loop or any(_is_before(trail, b.node, read) for b in bindings):
            if start(target) < start(read) < start(site):  # made earlier, and filled later
                trail.carry(read, form)
        else:
            _if_reached(trail, symbol, target, read, Escape(site, "named", read.id, next_read=read))


def _is_current(trail: Trail, symbol: Symbol, target: Node, read: ast.Name) -> bool:
    """Whether no other binding comes between `target` and a later read."""
    others = trail.region.among_rest(target, trail.index.targets_of(symbol), 1)
    return not any(_is_before(trail, other, read) for other in others)


def _is_before(trail: Trail, target: Node, read: ast.Name) -> bool:
    """Whether each pass that gets to a read has made the binding of `target` first."""
    spot = trail.region.spot(target)
    if not spot:
        return True  # the loop's own target
    if type(getattr(target, "ctx", None)) is ast.Store and contains(spot.statement, read):
        return block_contains(getattr(spot.statement, "body", []), read)
    return start(target) < start(read) and block_contains(spot.optional, read)


def _if_reached(trail: Trail, symbol: Symbol, target: Node, read: ast.Name, escape: Escape) -> None:
    targets = trail.index.targets_reaching(symbol, read)
    escape.is_sure = targets is not None
    if targets is None or target in targets:
        trail.escapes.append(escape)


def _nearest(reads: list[ast.Name], site: Node, region: Node) -> list[ast.Name]:
    """A few of the sorted reads at the region's start, around `site` and after the region."""
    found = []
    for position in start(region), end(site), end(region):
        index = bisect_left(reads, position, key=start)
        found += reads[max(0, index - _NEAREST // 2):index + _NEAREST // 2]
    return list(dict.fromkeys(found))
