"""Reads that find no value on some path."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..facts import Facts
from ..reports import Report, Rule
from ..symtable import Scope, Symbol
from ..symtable.flags import FUNCTION
from ..syntax import Node
from ..unbound import Certainty, Failure
from .closures import closures_past_handlers
from .outer import hidden_variable
from .wording import declaration_for, error_raised_in, variable_at


@Rule(
    "SCO502", "unbound on a path that the code spells out",
    why="""
        The code itself provides for a way to the read that binds nothing: a handler that falls
        through, `finally` or `contextlib.suppress` after a failed call, a written branch without
        the binding, a conditional `del`, a skipped `:=`, or a lone `if` followed by an unguarded
        read. Repeated and negated conditions, flags, loops that must run and calls that never
        return are understood. Shapes that are usually ruled out by something that the code does
        not say are left to SCO904.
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
    for symbol, failure in facts.failures(Certainty.SPELLED_OUT):
        yield _on_a_path(facts, symbol, failure, "is")


@Rule(
    "SCO904", "possibly unbound",
    why="""
        The name is unbound if a loop never runs or runs out, if a chain or `match` has no
        catch-all, or if the read stands under another condition than the binding. In most real
        code something outside the function rules that out, which is why the rule is opt-in. Silent
        for a guarded read in a loop that an earlier pass can supply, and for a narrow handler that
        is there for a later line than the binding.
    """,
    faulty="""
        def gateway(routes):
            for network, hop in routes:
                if network == "default":
                    found = hop
                    break
            return found
    """,
    repaired="""
        def gateway(routes):
            found = None
            for network, hop in routes:
                if network == "default":
                    found = hop
                    break
            return found
    """,
)
def possibly_unbound(facts: Facts) -> Iterator[Report]:
    for symbol, failure in facts.failures(Certainty.POSSIBLE):
        yield _on_a_path(facts, symbol, failure, "may be")


def _on_a_path(facts: Facts, symbol: Symbol, failure: Failure, verb: str) -> Report:
    name = failure.read.id
    if failure.deletion:
        when = f"once line {failure.deletion.lineno} has deleted it"
        fix = "bind it again, or keep it"
    else:
        when, fix = failure.when, "give it a value on that path too"
    if symbol.scope.kind is FUNCTION and (outer := hidden_variable(facts, symbol)):
        fix += f", or add {declaration_for(outer, name)} if {variable_at(outer, name)} was meant"
    return Report(
        symbol.scope, name, failure.read,
        f"{name!r} {verb} unbound {when}, so Python raises {error_raised_in(symbol.scope)}; {fix}",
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
    for symbol, failure in facts.failures(Certainty.DELETED_BY_HANDLER):
        yield _deleted(symbol, symbol.scope, failure.read, failure.deletion)
    yield from closures_past_handlers(facts)


def _deleted(variable: Symbol, reader: Scope, read: ast.Name, handler: Node) -> Report:
    error = error_raised_in(reader) if reader is variable.scope else "NameError"
    return Report(
        reader, read.id, read,
        f"{read.id!r} is deleted when the handler on line {handler.lineno} ends, so Python raises "
        f"{error}; copy it to another name inside the handler",
        binding_scope=variable.scope,
    )
