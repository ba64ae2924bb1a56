"""Closures that see another value than their author expects."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..escape.answers import LateRead
from ..facts import Facts
from ..reports import Mark, Report, Rule
from ..symtable import Scope
from ..symtable.flags import CLASS
from .wording import describe, outer_place, outer_variable


@Rule(
    "SCO504", "closure outlives its loop pass",
    why="""
        A closure reads a variable when it runs, not when it is made, so all those made by one loop
        see its last value. Reported only when the closure visibly outlives its pass: stored in an
        attribute or a longer-lived container or name, collected by a comprehension, yielded, or
        passed to a callee that is known to keep it, such as `append`, `submit`, `connect` or a
        function of the same file that stores it. Silent for unknown callees, for closures that
        the pass consumes or waits for, when `return` or `break` follows, and for a generator whose
        callers in the file use each item in turn, or that is a method which the file never calls.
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
                checks.append(lambda reading, limit=limit: reading <= limit)
            return checks
    """,
)
def late_binding(facts: Facts) -> Iterator[Report]:
    return _late_reads(facts.captures.escaping, "runs")


@Rule(
    "SCO907", "closure may outlive its loop pass",
    why="""
        Like SCO504, for a closure that is passed to a callee of which nothing is known.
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
    return _late_reads(facts.captures.unproven, "may run")


def _late_reads(reads: list[LateRead], runs: str) -> Iterator[Report]:
    for late in reads:
        if type(late.cause) is not ast.ExceptHandler:
            closure, name = late.reader, late.read.id
            is_generator = type(closure.node) is ast.GeneratorExp
            yield Report(
                closure, name, late.read,
                f"{describe(closure)} is {late.escape} and {runs} after $loop has "
                f"rebound {name!r}, so it sees a later value",
                "build a list instead" if is_generator else f"freeze it with '{name}={name}'",
                places={"loop": Mark(late.cause, "rebound here", name)},
            )


def closures_past_handlers(facts: Facts) -> Iterator[Report]:
    """The part of SCO503 that is about closures."""
    for late in [*facts.captures.escaping, *facts.captures.after_handlers]:
        if type(late.cause) is ast.ExceptHandler and not facts.meaning.probes.is_probe(late.read):
            name = late.read.id
            yield Report(
                late.reader, name, late.read,
                f"{name!r} is deleted when the handler on $handler ends, so Python raises "
                "NameError",
                "copy it to another name inside the handler",
                places={"handler": Mark(late.cause, "deleted when this handler ends", name)},
                binding_scope=late.variable.scope,
            )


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
    if facts.version < (3, 12):
        return
    for scope in facts.scopes:
        if scope.free and scope.children and scope.kind is not CLASS:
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
    target = intruder.symbol(name).bindings[0].node
    for reader in filter(scope.encloses, variable.readers):
        read = reader.symbol(name).reads[0]
        error = "UnboundLocalError" if reader.runs_with(scope) else "NameError"
        yield Report(
            reader, read.id, read,
            f"from Python 3.12 the comprehension's {read.id!r} on $inner replaces "
            f"{outer_variable(variable, read.id)}, so this read raises {error}",
            "rename the comprehension's",
            places={"inner": Mark(target, "takes its place"), **outer_place(variable)},
        )
