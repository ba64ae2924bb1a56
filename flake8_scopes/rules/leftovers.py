"""Reads of a finished loop's variable, which is stuck at the last item."""

from __future__ import annotations

import ast
import sys
from bisect import bisect_left
from collections.abc import Iterable, Iterator

from ..facts import Facts
from ..known.values import COLLECTING_METHODS
from ..reports import Mark, Report, Rule
from ..symtable import BindingKind, Scope, Symbol
from ..symtable.flags import FUNCTION, MODULE
from ..syntax import (
    EAGER_COMPREHENSIONS, FOR_LOOPS, Node, Position, block_contains, contains, dotted_name,
    elements, end, is_name, start,
)
from .usage import Target, ancestors, has_break, loop_targets, names_in, reads_between

_MAX_LOOPS = 20  # of one variable
_REPEATERS = (*FOR_LOOPS, *EAGER_COMPREHENSIONS)
_END = (sys.maxsize, 0)


@Rule(
    "SCO506", "finished loop's variable is read",
    why="""
        After a loop without `break`, its variable holds the last item, whichever that was.
        Reported when the loop picks some of its items and the code after it reads the variable
        in place of the pick, and when a function reads a global that only such a loop binds.
        Silent for a function that the loop may call.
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
    targets = loop_targets(facts)
    selective = [
        (scope, name, node, loop) for scope, name, node, loop in targets
        if ast.If in map(type, loop.body) and name in facts.once(_picks, loop)
    ]
    for symbol, loop, read in _reads_after_loops(facts, selective):
        if _is_stuck(facts, symbol, loop, read):
            pick = facts.once(_picks, loop)[symbol.name]
            yield Report(
                symbol.scope, read.id, read,
                f"{read.id!r} is the last item of the loop on $loop, not the one picked on $pick",
                f"take it from {_holder(pick)!r}",
                places={"loop": Mark(loop, "runs to its end"), "pick": Mark(pick, "picked here")},
            )
    for name in dict.fromkeys(name for scope, name, _, _ in targets if scope.kind is MODULE):
        yield from _reads_by_functions(facts, facts.module.symbol(name))


def _reads_after_loops(
    facts: Facts, found: Iterable[Target]
) -> Iterator[tuple[Symbol, Node, ast.Name]]:
    """The reads that follow a loop, with no other binding of its variable in between."""
    loops: dict[Scope, dict[str, list[Node]]] = {}
    for scope, name, _, loop in found:
        loops.setdefault(scope, {}).setdefault(name, []).append(loop)
    for scope, by_name in loops.items():
        later = {
            read.id for read in scope.loads
            if read.id in by_name and read.lineno > by_name[read.id][0].end_lineno
        }
        for child in scope.children:
            if child.is_eager_comprehension:
                later.update(
                    name for name in by_name.keys() & child.unproven
                    if child.node.lineno > by_name[name][0].end_lineno
                )
        for name in filter(scope.owns, sorted(later)):
            symbol = scope.symbol(name)
            bindings = sorted(start(node) for node, _ in scope.writes[name])
            for loop in by_name[name][:_MAX_LOOPS]:
                index = bisect_left(bindings, end(loop))
                rebound = bindings[index] if index < len(bindings) else _END
                for read in reads_between(facts, symbol, end(loop), rebound):
                    yield symbol, loop, read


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


def _picks(facts: Facts, loop: Node) -> dict[str, Node]:
    """For each name, where a loop keeps its value in some of the passes."""
    found: dict[str, Node] = {}
    if is_name(getattr(loop.iter, "func", None), "range"):
        return found  # the last index is a bound, and often wanted
    tests = [statement for statement in loop.body if type(statement) is ast.If]
    for test in tests:
        for statement in test.body + test.orelse:
            match statement:
                case ast.If():
                    tests.append(statement)
                case ast.Assign(targets=[ast.Name()], value=ast.Name(id=name)):
                    found[name] = statement
                case ast.Expr(ast.Call(ast.Attribute(holder, method), [ast.Name(id=name)])):
                    if method in COLLECTING_METHODS and dotted_name(holder):
                        found[name] = statement
    return found


def _holder(pick: Node) -> str:
    return dotted_name(pick.targets[0] if type(pick) is ast.Assign else pick.value.func.value)


def _reads_by_functions(facts: Facts, variable: Symbol) -> Iterator[Report]:
    name = variable.name
    if name not in facts.once(_names_read_by_functions, facts.module):
        return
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
    for symbol, finished, read in _reads_after_loops(facts, loop_targets(facts)):
        for loop in ancestors(facts, read):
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
