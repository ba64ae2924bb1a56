"""Reads of a finished loop's variable, which is stuck at the last item."""

from __future__ import annotations

import ast
import sys
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from ..facts import Facts
from ..reports import Mark, Report, Rule
from ..symtable import BindingKind, Scope, Symbol
from ..symtable.flags import FUNCTION
from ..symtable.model import Target
from ..syntax import (
    EAGER_COMPREHENSIONS, FOR_LOOPS, Node, Position, block_contains, contains, elements, end, start,
)
from .usage import ancestors, has_break, names_in, reads_between

if TYPE_CHECKING:
    from .picks import Pick

_MAX_LOOPS = 20  # of one variable
_REPEATERS = (*FOR_LOOPS, *EAGER_COMPREHENSIONS)
_END = (sys.maxsize, 0)


@Rule(
    "SCO506", "finished loop's variable is read",
    why="""
        After a loop without `break`, its variable holds the last item, whichever that was.
        Reported when the loop picks some of its items and the code after it reads the variable
        in place of the pick or under the flag that marks it, and when a function reads a global
        that only such a loop binds. Silent for code that uses the variable beside the pick, and
        for a function that the loop may call.
    """,
    faulty="""
        def longest():
            best = ""
            for word in ("three", "two"):
                if len(word) > len(best):
                    best = word
            return word
    """,
    repaired="""
        def longest():
            best = ""
            for word in ("three", "two"):
                if len(word) > len(best):
                    best = word
            return best
    """,
)
def leftover_loop_variable(facts: Facts) -> Iterator[Report]:
    targets = facts.table.loop_targets
    if not targets:
        return
    survivors = _survivors(facts, targets)
    selective = [each for each in survivors if ast.If in map(type, each[3].body)]
    if selective:
        from .picks import misread_pick

        for symbol, loop, reads in _reads_after_loops(facts, selective):
            for read, pick in misread_pick(facts, loop, reads):
                if _is_stuck(facts, symbol, loop, read):
                    yield _in_place_of_pick(symbol, loop, read, pick)
    module = facts.module
    for name in {name: None for scope, name, _, _ in targets if scope is module}:
        if name in facts.once(_names_read_by_functions, module):
            yield from _reads_by_functions(facts, module.symbol(name))


def _in_place_of_pick(symbol: Symbol, loop: Node, read: ast.Name, pick: Pick) -> Report:
    return Report(
        symbol.scope, read.id, read,
        f"{read.id!r} is the last item of the loop on $loop, not the one picked on $pick",
        "keep the item there, under another name" if pick.is_flag
        else f"take it from {pick.holder!r}",
        places={"loop": Mark(loop, "runs to its end"), "pick": Mark(pick.statement, "picked here")},
    )


def _survivors(facts: Facts, targets: list[Target]) -> list[Target]:
    """The targets that may be read after their loop: in doubt there, or bound before it too."""
    return [
        (scope, name, node, loop) for scope, name, node, loop in targets
        if name in scope.unproven or (scope.doubted and name in facts.once(_doubted, scope))
        or (scope.writes[name][0][0] is not node and _is_bound_before(scope, name, loop))
    ]


def _doubted(facts: Facts, scope: Scope) -> set[str]:
    return set(scope.doubted)


def _is_bound_before(scope: Scope, name: str, loop: Node) -> bool:
    return any(
        node.lineno <= loop.lineno and owner is not loop
        and (type(owner) is not ast.For or owner.end_lineno >= loop.lineno)
        for node, owner in scope.writes[name][:_MAX_LOOPS]
    )


def _reads_after_loops(
    facts: Facts, found: Iterable[Target]
) -> Iterator[tuple[Symbol, Node, list[ast.Name]]]:
    """The reads that follow a loop, with no other binding of its variable in between."""
    loops: dict[tuple[Scope, str], list[Node]] = {}
    for scope, name, _, loop in found:
        if scope.owns(name):
            loops.setdefault((scope, name), []).append(loop)
    for (scope, name), its_loops in loops.items():
        symbol = scope.symbol(name)
        bindings = sorted(start(node) for node, _ in scope.writes[name])
        for loop in its_loops[:_MAX_LOOPS]:
            index = bisect_left(bindings, end(loop))
            rebound = bindings[index] if index < len(bindings) else _END
            if reads := reads_between(facts, symbol, end(loop), rebound):
                yield symbol, loop, reads


def _is_stuck(facts: Facts, symbol: Symbol, loop: Node, read: ast.Name) -> bool:
    """Whether a read finds the last item; a handler finds the one that failed."""
    if has_break(facts, loop):
        return False
    for parent in ancestors(facts, read):
        if type(parent) is ast.Try and block_contains(parent.body, loop):
            if not block_contains(parent.body + parent.orelse, read):
                return False
    reach = facts.flow.variable(symbol).reach(read)
    return reach is not None and any(binding.owner is loop for binding in reach.bindings)


def _reads_by_functions(facts: Facts, variable: Symbol) -> Iterator[Report]:
    name = variable.name
    if variable.kinds != {BindingKind.LOOP} or variable.outside_writers:
        return
    loop = variable.bindings[-1].owner
    readers = [scope for scope in variable.readers if FUNCTION in (scope.kind, scope.host.kind)]
    if not readers or name in facts.builtins or facts.meaning.mappings.is_open(facts.module):
        return
    if any(has_break(facts, binding.owner) for binding in variable.bindings):
        return
    first_uses = facts.once(_first_uses, facts.module)
    for reader in readers:
        *_, top, _ = reader.outwards()
        is_inside = any(contains(b.owner, top.node) for b in variable.bindings[:_MAX_LOOPS])
        if not is_inside and first_uses.get(top.name, end(loop)) >= end(loop):
            read = reader.symbol(name).reads[0]
            yield Report(
                reader, read.id, read,
                f"{read.id!r} is the last item of the module's finished loop on $loop",
                "use a parameter or a local", places={"loop": Mark(loop, "the only binding")},
            )


def _names_read_by_functions(facts: Facts, module: Scope) -> set[str]:
    return set().union(*[scope.unproven for scope in facts.scopes[1:]])


def _first_uses(facts: Facts, module: Scope) -> dict[str, Position]:
    """From where on each top-level function or class can run, going by mentions of its name."""
    definitions: dict[str, list[Scope]] = {}
    mentions = [(start(read), read.id) for read in module.loads]
    for child in module.children:
        definitions.setdefault(child.name, []).append(child)
        if child.name not in module.writes or getattr(child.node, "decorator_list", None):
            mentions.append((start(child.node), child.name))
    found: dict[str, Position] = {}
    for position, first in sorted(mentions):
        names = [first]
        for name in names:
            if name in definitions and name not in found:
                found[name] = position
                for child in definitions[name]:
                    names += [used for scope in child.subtree() for used in scope.unproven]
    return found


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
    survivors = _survivors(facts, facts.table.loop_targets)
    for symbol, finished, reads in _reads_after_loops(facts, survivors):
        for read, loop in ((read, loop) for read in reads for loop in ancestors(facts, read)):
            if not isinstance(loop, _REPEATERS) or start(loop) < end(finished):
                continue
            unused = _is_repeated(loop, read) and facts.once(_unused_target, loop)
            if unused and _is_stuck(facts, symbol, finished, read):
                yield Report(
                    symbol.scope, read.id, read,
                    f"{read.id!r} is the last item of the loop on $loop, and this loop never uses "
                    f"{unused!r}",
                    f"write {unused!r}", places={"loop": Mark(finished, "has finished")},
                )


def _is_repeated(loop: Node, read: ast.Name) -> bool:
    if isinstance(loop, FOR_LOOPS):
        return block_contains(loop.body, read)
    return any(contains(element, read) for element in elements(loop))


def _unused_target(facts: Facts, loop: Node) -> str:
    """A variable of a loop or comprehension that uses none of its variables."""
    clauses = getattr(loop, "generators", [loop])
    names = sorted(name for clause in clauses for name in names_in(facts, clause.target))
    used = {
        node.id for node in ast.walk(loop) if type(node) is ast.Name and type(node.ctx) is ast.Load
    }
    return next((name for name in names if used.isdisjoint(names) and name[0] != "_"), "")
