"""Closures that see another value than their author expects."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..escape import Escape, LateRead, Route
from ..facts import Facts
from ..repairs import Freeze
from ..reports import Mark, Report, Rule
from ..symtable import Scope
from ..symtable.flags import CLASS, COMPREHENSION
from .wording import describe, outer_place, outer_variable

# What becomes of the closure: with the name of what holds it, and without.
_ROUTES: dict[Route, tuple[str, str]] = {
    "stored": ("stored in '{}'", "stored"),
    "named": ("kept in '{}'", "kept"),
    "passed": ("passed to {}()", "passed on"),
    "decorated": ("passed to @{}", "decorated"),
    "collected": ("", "collected"),
    "yielded": ("", "yielded"),
    "returned": ("", "returned"),
    "used": ("", "passed on"),
}


@Rule(
    "SCO504", "closure outlives its loop pass",
    why="""
        A closure reads a variable when it runs, not when it is made, so all those made by one loop
        see its last value. Reported when the code shows that the closure is kept: it is stored,
        collected or yielded; passed under a callback keyword (`command=`, `on_click=`), to a call
        that registers or schedules it (`connect`, `addAction`, `submit`), or to a constructor whose
        result is kept; decorated and never named; or made a step of a lazy pipeline. Silent when
        the pass waits for that very work or leaves the loop. A sleep or a timeout is no wait.
        SCO907 reports the closures for which there is no evidence either way.
    """,
    faulty="""
        def make_checks(limits):
            checks = []
            for limit in limits:
                checks.append(lambda reading: reading <= limit)
            return checks
    """,
    repaired="""
        def make_checks(limits):
            checks = []
            for limit in limits:
                checks.append(lambda reading, *, limit=limit: reading <= limit)
            return checks
    """,
)
def late_binding(facts: Facts) -> Iterator[Report]:
    for late in facts.captures.escaping:
        if type(late.cause) is not ast.ExceptHandler:
            yield _late_read(late, "can run")


@Rule(
    "SCO907", "closure may outlive its loop pass",
    why="""
        Every other closure that reads a variable of its loop or handler and cannot be shown to
        finish there, such as one passed to a function of another file. Most do finish in time.
        Together with SCO504 it replaces B023, without the closures that the pass only calls,
        sorts by or waits for.
    """,
    faulty="""
        def make_checks(limits, validator):
            return [validator(lambda reading: reading <= limit) for limit in limits]
    """,
    repaired="""
        def make_checks(limits, validator):
            return [validator(lambda reading, *, limit=limit: reading <= limit) for limit in limits]
    """,
)
def possible_late_binding(facts: Facts) -> Iterator[Report]:
    for late in facts.captures.doubtful:
        is_deleted = type(late.cause) is ast.ExceptHandler
        if not is_deleted or not facts.meaning.probes.is_probe(late.read):
            yield _late_read(late, "may run")


def closures_past_handlers(facts: Facts) -> Iterator[Report]:
    """The part of SCO503 that is about closures."""
    for late in [*facts.captures.escaping, *facts.captures.after_handlers]:
        if type(late.cause) is ast.ExceptHandler and not facts.meaning.probes.is_probe(late.read):
            yield _late_read(late, "raises NameError")


def _late_read(late: LateRead, outcome: str) -> Report:
    closure, name, escape = late.reader, late.read.id, late.escape
    is_deleted = type(late.cause) is ast.ExceptHandler
    subject = describe(closure)
    cause = Mark(late.cause, "deleted when this handler ends" if is_deleted else "rebound", name)
    made = Mark(closure.node, f"{subject} is made", getattr(closure.node, "name", None))
    read = Mark(late.read, f"{name!r} is read")
    path = [cause, made, read]
    if escape:
        subject = f"{subject} is {_route(escape)} and"
        kept = Mark(escape.site, f"it is {_route(escape)}", getattr(escape.site, "name", None))
        path = [made, kept, cause, read]
    change = "the handler on $cause deletes" if is_deleted else "$cause rebinds"
    return Report(
        closure, name, late.read, f"{subject} {outcome} after {change} {name!r}", _advice(late),
        places={"cause": cause}, path=path,
        repair=Freeze(closure, name) if late.can_freeze else None,
        binding_scope=late.variable.scope if is_deleted else None,
    )


def _route(escape: Escape) -> str:
    named, unnamed = _ROUTES[escape.route]
    return named.format(escape.holder) if escape.holder else unnamed


def _advice(late: LateRead) -> str:
    closure, name = late.reader, late.read.id
    if late.can_freeze:
        arguments = closure.node.args
        if arguments.vararg or arguments.kwonlyargs:
            return f"add the keyword-only parameter '{name}={name}'"
        return f"add the parameter '*, {name}={name}'"
    if type(late.cause) is ast.ExceptHandler:
        return "copy it to another name in the handler"
    if closure.kind is COMPREHENSION and all(child.runs_in_place for child in closure.children):
        return "build a list instead"
    if late.variable.scope.kind is COMPREHENSION:
        return f"make it in a function that takes {name!r}"
    return "move the loop's body into a function"


@Rule(
    "SCO505", "inlined comprehension breaks a closure",
    why="""
        From 3.12, list, set and dict comprehensions share the frame of their function. If that
        function only passes an enclosing variable on to a nested scope, a comprehension variable
        of the same name takes its place, and the nested read raises NameError or
        UnboundLocalError. The same code works on 3.11.
    """,
    faulty="""
        def outer(unit):
            def inner(units):
                names = [unit for unit in units]
                return names, lambda: unit
            return inner
    """,
    repaired="""
        def outer(unit):
            def inner(units):
                names = [each for each in units]
                return names, lambda: unit
            return inner
    """,
    since=(3, 12),
)
def inlined_variable_breaks_closure(facts: Facts) -> Iterator[Report]:
    if facts.table.newest_version < (3, 12):
        return
    for scope in facts.table.parents:
        if scope.free and scope.kind is not CLASS:
            for name, intruder in _first_merged(scope).items():
                if name in scope.free and intruder.owns(name) and not _mentions(scope, name):
                    yield from _broken_reads(scope, name, intruder)


def _mentions(scope: Scope, name: str) -> bool:
    return scope.uses(name) or name in scope.writes or name in scope.declarations


def _first_merged(scope: Scope) -> dict[str, Scope]:
    """For each name, the comprehension whose entry the compiler copies into `scope`."""
    first: dict[str, Scope] = {}
    stack = [child for child in reversed(scope.children) if child.is_eager_comprehension]
    while stack:
        inner = stack.pop()
        for name in (*inner.writes, *inner.reads):
            first.setdefault(name, inner)
        nested = [child for child in inner.children if child.is_eager_comprehension]
        stack += reversed(nested)
        for name in inner.free:
            if not any(name in child.writes for child in nested):
                first.setdefault(name, inner)
    return first


def _broken_reads(scope: Scope, name: str, intruder: Scope) -> Iterator[Report]:
    variable = scope.free[name].symbol(name)
    if variable.scope.kind is CLASS:
        return  # an implicit cell, such as `__class__`
    target = intruder.symbol(name).bindings[0].node
    for reader in scope.subtree():
        if name not in reader.unproven or reader.owner_of(name) is not variable.scope:
            continue
        read = reader.symbol(name).reads[0]
        error = "UnboundLocalError" if reader.runs_with(scope) else "NameError"
        yield Report(
            reader, read.id, read,
            f"from Python 3.12 the comprehension's {read.id!r} on $inner replaces "
            f"{outer_variable(variable, read.id)}, so this read raises {error}",
            "rename the comprehension's variable",
            places={"inner": Mark(target, "takes its place"), **outer_place(variable)},
        )
