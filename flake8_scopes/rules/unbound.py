"""Reads that find no value on some path."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..facts import Facts
from ..reports import Mark, Report, Rule
from ..symtable import BindingKind, Scope, Symbol
from ..syntax import contains
from ..unbound import Failure, shapes
from .closures import closures_past_handlers
from .wording import error_raised


@Rule(
    "SCO502", "unbound on a path that the code spells out",
    why="""
        The code itself provides for a way to the read that binds nothing: a lone `if`, a branch or
        handler without the binding, a search that finds nothing, `except` or `finally` after a
        call that really fails, a conditional `del`, a skipped `:=`, a read on the opposite branch,
        or any miss where the local hides an outer name. Repeated conditions, flags, checked
        values, first passes and calls that never return are understood. Shapes that real code
        mostly rules out are left to SCO904.
    """,
    faulty="""
        def listen_port(settings):
            try:
                port = int(settings["port"])
            except ValueError:
                print("port must be a number")
            return port
    """,
    repaired="""
        def listen_port(settings):
            try:
                port = int(settings["port"])
            except ValueError:
                print("port must be a number")
                raise
            return port
    """,
)
def unbound_on_a_path(facts: Facts) -> Iterator[Report]:
    for symbol, failure in facts.unbound.likely:
        if failure.shape.code == "SCO502":
            from .hiding import hiding_report

            yield hiding_report(facts, symbol, failure, is_certain=False) or _on_a_path(
                facts, symbol.scope, symbol, failure
            )


@Rule(
    "SCO904", "possibly unbound",
    why="""
        Every other read that cannot be proved bound, probes aside: a loop may never run, a chain
        or `match` has no catch-all, the read's condition only seems to go with the binding's, a
        loop relies on an earlier pass or keeps the best item so far, a call may change a repeated
        condition, or a function reads a name whose import failed. In most real code something
        outside the function rules that out, which is why the rule is opt-in.
    """,
    faulty="""
        def mean(samples):
            total = 0
            for count, sample in enumerate(samples, 1):
                total += sample
            return total / count
    """,
    repaired="""
        def mean(samples):
            if not samples:
                raise ValueError("no samples")
            total = 0
            for count, sample in enumerate(samples, 1):
                total += sample
            return total / count
    """,
)
def possibly_unbound(facts: Facts) -> Iterator[Report]:
    from ..unbound.later_reads import later_failures

    for symbol, failure in facts.unbound.possible:
        yield _on_a_path(facts, symbol.scope, symbol, failure)
    for reader, symbol, failure in later_failures(facts.flow, facts.unbound):
        yield _on_a_path(facts, reader, symbol, failure)


def _on_a_path(facts: Facts, reader: Scope, symbol: Symbol, failure: Failure) -> Report:
    from .misses import advice_for, cause_of, path_of

    read = failure.read
    cause, places = cause_of(failure)
    error = error_raised(facts, symbol, read) if reader is symbol.scope else "NameError"
    verb = "is" if failure.shape.is_default else "may be"
    return Report(
        reader, read.id, read, f"{read.id!r} {verb} unbound {cause} ({error})",
        advice_for(facts, symbol, failure), places=places, path=path_of(failure),
    )


@Rule(
    "SCO503", "exception name read after its handler",
    why="""
        Python deletes the name of `except ... as error` when the handler ends, even if it had a
        value before, and even if an outer handler uses the same name. A closure that outlives the
        handler finds it gone too.
    """,
    faulty="""
        def is_valid(text):
            error = None
            try:
                int(text)
            except ValueError as error:
                print("invalid:", error)
            return error is None
    """,
    repaired="""
        def is_valid(text):
            error = None
            try:
                int(text)
            except ValueError as caught:
                error = caught
            return error is None
    """,
)
def read_after_handler(facts: Facts) -> Iterator[Report]:
    for symbol, failure in facts.unbound.likely:
        if failure.shape is shapes.AFTER_HANDLER:
            from .misses import path_of

            read = failure.read
            yield Report(
                symbol.scope, read.id, read,
                f"{read.id!r} is deleted when the handler on $handler ends "
                f"({error_raised(facts, symbol, read)})",
                _keeping_advice(symbol, read),
                places={"handler": Mark(failure.deletion, "deleted when this ends", read.id)},
                path=path_of(failure),
            )
    yield from closures_past_handlers(facts)


def _keeping_advice(variable: Symbol, read: ast.Name) -> str:
    handlers = [each.node for each in variable.bindings if each.kind is BindingKind.HANDLER]
    if any(contains(handler, read) for handler in handlers):
        return "give that handler's exception another name"
    if len(handlers) < len(variable.bindings):
        return "catch it under another name, and copy that"
    return "copy it there to a variable that starts as None"
