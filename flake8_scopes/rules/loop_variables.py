"""Loop variables that no longer hold what a later line expects."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Iterator

from ..facts import Facts
from ..reports import Report, Rule
from ..symtable import BindingKind, Symbol
from ..syntax import (
    EAGER_COMPREHENSIONS, FOR_LOOPS, WITHS, Node, block_contains, contains, elements, end, start,
    walk,
)
from .wording import keyword_of

_MAX_TRIES = 20  # inner targets of one name


def _targets(node: Node) -> list[ast.Name]:
    """The names that a loop, a `with` or a comprehension binds."""
    if isinstance(node, FOR_LOOPS):
        targets = [node.target]
    elif isinstance(node, WITHS):
        targets = [item.optional_vars for item in node.items if item.optional_vars]
    else:
        targets = [clause.target for clause in getattr(node, "generators", ())]
    names = [part for part in walk(*targets) if type(part) is ast.Name]
    return [name for name in names if type(name.ctx) is ast.Store]


@Rule(
    "SCO202", "inner target overwrites a loop variable",
    why="""
        `for` and `with` have no scope of their own, so an inner target replaces the variable of
        the loop around it. Reported when the outer body then reads the variable and can get the
        inner value.
    """,
    faulty="""
        def row_totals(grid):
            totals = {}
            for index, row in enumerate(grid):
                total = 0
                for index in range(len(row)):
                    total += row[index]
                totals[index] = total
            return totals
    """,
    repaired="""
        def row_totals(grid):
            totals = {}
            for index, row in enumerate(grid):
                total = 0
                for column in range(len(row)):
                    total += row[column]
                totals[index] = total
            return totals
    """,
)
def loop_variable_overwritten(facts: Facts) -> Iterator[Report]:
    tries: Counter[Symbol] = Counter()
    for scope, inner, regions in facts.table.inner_targets:
        for target in _targets(inner):
            name = scope.mangle(target.id)
            if name == "_" or len(scope.writes[name]) == 1 or not scope.owns(name):
                continue
            loops = _from_loop_that_binds(target.id, regions)
            symbol = scope.symbol(name)
            tries[symbol] += bool(loops)
            if not loops or tries[symbol] > _MAX_TRIES:
                continue
            if read := _read_after(facts, symbol, target, inner, loops):
                yield Report(
                    scope, target.id, target,
                    f"this '{keyword_of(inner)}' overwrites {target.id!r} of the loop on line "
                    f"{loops[0].lineno}, so line {read.lineno} reads the inner value; rename it, "
                    f"say to {scope.fresh_name(target.id)!r}",
                )


def _from_loop_that_binds(name: str, regions: tuple[Node, ...]) -> tuple[Node, ...]:
    """The innermost loop with this variable, and the regions inside it."""
    for index in reversed(range(len(regions))):
        if any(target.id == name for target in _targets(regions[index])):
            return regions[index:]
    return ()


def _read_after(
    facts: Facts, symbol: Symbol, target: ast.Name, inner: Node, loops: tuple[Node, ...]
) -> ast.Name | None:
    """A read in the outermost loop's body, outside `inner`, that can see what `target` bound."""
    outermost, *between = loops  # a loop in between leads back to earlier lines
    for read in facts.flow.reads_within(symbol, outermost.body, after=inner):
        may_follow = start(read) >= end(inner) or any(contains(loop, read) for loop in between)
        if may_follow and not contains(inner, read) and type(read.ctx) is not ast.Del:
            if facts.flow.variable(symbol).can_reach(target, read):
                return read
    return None


@Rule(
    "SCO906", "finished loop's variable read in a later loop",
    why="""
        The later loop leaves its own variable unused and reads that of an earlier loop, which
        stays at its last value: the mark of a loop that was copied and only partly renamed.
    """,
    faulty="""
        def report(users):
            for user in ("root", "admin"):
                print(user)
            for guest in users:
                print(user)
    """,
    repaired="""
        def report(users):
            for user in ("root", "admin"):
                print(user)
            for guest in users:
                print(guest)
    """,
)
def stale_loop_variable(facts: Facts) -> Iterator[Report]:
    for scope in facts.scopes:
        for name in scope.unproven.union(scope.doubted, scope.assumed).intersection(scope.writes):
            symbol = scope.symbol(name)
            if scope.owns(name) and symbol.has(BindingKind.LOOP):
                for read in facts.flow.reads_in_place(symbol):
                    if report := _stale_read(facts, symbol, read):
                        yield report


def _stale_read(facts: Facts, symbol: Symbol, read: ast.Name) -> Report | None:
    loops = []
    for _, node in facts.ancestry.climb(read):
        if node is symbol.scope.node:
            break
        if any(target.id == read.id for target in _targets(node)):
            return None  # the loop of its own is still running
        loops += [(node, unused)] if (unused := facts.once(_unused_target, node)) else []
    reach = facts.flow.variable(symbol).reach(read) if loops else None
    if not reach or {binding.kind for binding in reach.bindings} != {BindingKind.LOOP}:
        return None
    finished = reach.bindings[-1].owner
    if ast.Break in map(type, walk(finished)):
        return None  # a search, whose variable is its result
    for loop, unused in loops:
        if end(finished) <= start(loop) and _is_repeated(loop, read):
            return Report(
                symbol.scope, read.id, read,
                f"{read.id!r} still has its last value from the loop on line {finished.lineno}, "
                f"while this loop never uses {unused!r}; write {unused!r} if that was meant",
            )
    return None


def _is_repeated(loop: Node, read: ast.Name) -> bool:
    if isinstance(loop, FOR_LOOPS):
        return block_contains(loop.body, read)
    return any(contains(element, read) for element in elements(loop))


def _unused_target(facts: Facts, loop: Node) -> str:
    """A variable of a loop or comprehension that uses none of its variables."""
    if not isinstance(loop, (*FOR_LOOPS, *EAGER_COMPREHENSIONS)):
        return ""
    targets = _targets(loop)
    used = {node.id for node in ast.walk(loop) if type(node) is ast.Name and node not in targets}
    names = [target.id for target in targets]
    return next((name for name in names if used.isdisjoint(names) and name[0] != "_"), "")
