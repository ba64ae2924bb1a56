"""Loops that overwrite a variable whose earlier value a later line expects."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Iterator

from ..facts import Facts
from ..reports import Mark, Report, Rule
from ..symtable import Binding, Scope, Symbol
from ..symtable.flags import FUNCTION
from ..syntax import FOR_LOOPS, WITHS, Node, contains, dotted_name, end, start, walk
from .loop_assignments import overwriting_assignments
from .usage import has_break, loops_around, names_in, reads_between
from .wording import keyword_of, mark_of

_MAX_TRIES = 20  # targets of one name


@Rule(
    "SCO202", "loop overwrites a variable that is still needed",
    why="""
        `for` and `with` have no scope of their own. Reported when a target replaces the variable
        of the loop around it, a `while` loop's counter, a total, a parameter or a local in use, and
        a read outside the inner statement can get the new value. Also when an assignment in a
        loop replaces what the next pass reads as the original. Silent for loops that share an
        iterator or count on from the variable, for searches, and for a first value that is only a
        default for an empty loop.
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
    if facts.table.inner_targets:
        yield from _inner_targets(facts)
    if facts.table.loop_targets:
        yield from _targets_over_values(facts)
        yield from overwriting_assignments(facts)


def _report(scope: Scope, target: Binding, lost: Mark, read: ast.Name) -> Report:
    name = target.name
    what = f"the parameter {name!r}" if type(lost.node) is ast.arg else f"the {name!r} of $lost"
    return Report(
        scope, name, target.node,
        f"this '{keyword_of(target.owner)}' overwrites {what}, which $read still needs",
        "rename this target", places={"lost": lost, "read": Mark(read, "gets the new value")},
    )


def _inner_targets(facts: Facts) -> Iterator[Report]:
    tries: Counter[Symbol] = Counter()
    for scope, inner, regions in facts.table.inner_targets:
        for target in _names_bound_by(inner):
            name = scope.mangle(target.id)
            if name == "_" or len(scope.writes[name]) == 1 or not scope.owns(name):
                continue
            for index in reversed(range(len(regions))):
                if driver := facts.once(_drivers, regions[index]).get(target.id):
                    symbol = scope.symbol(name)
                    tries[symbol] += 1
                    if tries[symbol] <= _MAX_TRIES:
                        binding = Binding(target, inner)
                        yield from _inner_target(facts, symbol, binding, driver, regions[index:])
                    break


def _names_bound_by(node: Node) -> list[ast.Name]:
    if isinstance(node, WITHS):
        found = [item.optional_vars for item in node.items if item.optional_vars]
    elif type(node.target) is ast.Name:
        return [node.target]
    else:
        found = [node.target]
    return [name for name in walk(*found) if type(name) is ast.Name and type(name.ctx) is ast.Store]


def _drivers(facts: Facts, region: Node) -> dict[str, ast.Name]:
    """The variables of a `for`, or those that a `while` tests."""
    if type(region) is ast.While:
        return {node.id: node for node in walk(region.test) if type(node) is ast.Name}
    is_loop = isinstance(region, FOR_LOOPS)
    return {node.id: node for node in _names_bound_by(region)} if is_loop else {}


def _inner_target(
    facts: Facts, symbol: Symbol, target: Binding, driver: ast.Name, loops: tuple[Node, ...]
) -> Iterator[Report]:
    inner = target.owner
    outer, *between = loops  # a loop in between leads back to earlier lines
    if _advances(facts, target, outer):
        return
    reads = reads_between(facts, symbol, end(inner), end(outer.body[-1]))
    if type(outer) is ast.While:
        reads.append(driver)
    elif between:
        reads += reads_between(facts, symbol, start(between[0]), start(inner))
    for read in reads:
        if facts.flow.variable(symbol).can_reach(target.node, read):
            yield _report(symbol.scope, target, Mark(driver, "drives the outer loop"), read)
            return


def _advances(facts: Facts, target: Binding, outer: Node) -> bool:
    """Whether an inner statement is there to move the outer loop on."""
    inner = target.owner
    if isinstance(inner, WITHS):
        return type(outer) is ast.While
    if type(outer) is ast.While:
        return target.name in names_in(facts, inner.iter) or has_break(facts, inner)
    source = dotted_name(inner.iter)  # an iterator, if the inner loop leaves some for the outer
    return bool(source) and source == dotted_name(outer.iter) and has_break(facts, inner)


def _is_needed_outside(facts: Facts, scope: Scope, target: ast.Name, loop: Node) -> bool:
    """A first look: whether code after a loop, or in one around it, may read its target."""
    name, last = scope.mangle(target.id), facts.once(_last_reads, scope).get(target.id, target)
    if name in scope.cells or not contains(loop, last):
        return True
    is_changed = any(type(owner) is ast.AugAssign for _, owner in scope.writes[name])
    return is_changed or bool(loops_around(facts, loop, scope.node))


def _last_reads(facts: Facts, scope: Scope) -> dict[str, ast.Name]:
    return dict(zip(scope.load_names, scope.loads))


def _targets_over_values(facts: Facts) -> Iterator[Report]:
    for scope, name, node, loop in facts.table.loop_targets:
        writes = scope.writes[name]
        if 1 < len(writes) <= _MAX_TRIES and scope.kind is FUNCTION and name != "_":
            # Most names are just reused by several loops, or for something else further down.
            others = [other for other, owner in writes if type(owner) is not ast.For]
            if not others or others[0].lineno > loop.end_lineno or not scope.owns(name):
                continue
            if _is_needed_outside(facts, scope, node, loop):
                from .loop_values import lost_value

                target = Binding(node, loop)
                if found := lost_value(facts, scope.symbol(name), target):
                    lost, read = found
                    yield _report(scope, target, mark_of(lost, "the value that is lost"), read)
