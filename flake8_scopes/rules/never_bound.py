"""Reads that cannot find a value at all."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..facts import Facts
from ..meaning.runtime import Blocks
from ..reports import Report, Rule
from ..symtable import BindingKind, Scope, Symbol
from ..symtable.flags import ANNOTATION, CLASS, FUNCTION, MODULE, TYPE_ALIAS, TYPE_VARIABLE
from ..syntax import DEFINITIONS, contains, start
from ..unbound import Certainty, Failure
from ..unbound.early_calls import early_reads
from .outer import hidden_variable
from .wording import declaration_for, describe, error_raised_in, variable_at

_EVALUATED_ON_DEMAND = (ANNOTATION, TYPE_ALIAS, TYPE_VARIABLE)


@Rule(
    "SCO501", "read that can never succeed",
    why="""
        No binding can run before the read, so it raises UnboundLocalError or NameError whenever it
        is reached: `count += 1` without `global` or `nonlocal`, a later local import, an
        accumulator with no first value, a bare annotation, a name imported only under
        `TYPE_CHECKING`, a class's own name in its body, a function called before its variable is
        bound. Silent for `except NameError` probes, `"x" in locals()`, star imports, and names that
        another scope binds through `global` or `nonlocal`.
    """,
    faulty="""
        issued = 0
        def next_ticket():
            issued += 1
            return issued
    """,
    repaired="""
        issued = 0
        def next_ticket():
            global issued
            issued += 1
            return issued
    """,
)
def never_bound(facts: Facts) -> Iterator[Report]:
    for symbol, failure in facts.failures(Certainty.NEVER_BOUND):
        cause, fix = _diagnose(facts, symbol, failure)
        message = f"{cause}, so Python raises {error_raised_in(symbol.scope)}; {fix}"
        yield Report(symbol.scope, failure.read.id, failure.read, message)
    if len(facts.module.proven) < len(facts.module.writes):
        blocks = facts.meaning.runtime.type_checking
        for reader, variable, read in _reads_bound_only_in(facts, blocks):
            cause, fix = _only_for_type_checkers(variable, read.id)
            yield Report(reader, read.id, read, f"{cause}, so Python raises NameError; {fix}")
    yield from _closures_without_value(facts)
    for early in early_reads(facts.flow):
        call, name = early.cause, early.read.id
        yield Report(
            early.reader, name, early.read,
            f"line {call.lineno} calls {call.id}() before {variable_at(early.variable, name)} is "
            "bound, so this read raises NameError; move the call below the binding",
        )


def _diagnose(facts: Facts, symbol: Symbol, failure: Failure) -> tuple[str, str]:
    """The likeliest cause, and its fix."""
    scope, read, name = symbol.scope, failure.read, failure.read.id
    if failure.deletion:
        return f"{name!r} is deleted on line {failure.deletion.lineno}", "delete it later"

    first = symbol.first_binding
    is_local = f"line {first.lineno} makes {name!r} local to all of {describe(scope)} and hides"
    if scope.kind is not CLASS and (outer := hidden_variable(facts, symbol)):
        other = "remove that import" if first.kind is BindingKind.IMPORT else "rename it"
        fix = f"add {declaration_for(outer, name)}, or {other}"
        return f"{is_local} {variable_at(outer, name)}", fix
    if symbol.name in facts.builtins:
        return f"{is_local} the builtin", "rename the local"

    supplier = next((binding for binding in symbol.bindings if binding.gives_value), first)
    quote = "put the annotation in quotes" if facts.meaning.runtime.annotated(read) else ""
    if scope.kind is MODULE and supplier.node in facts.meaning.runtime.type_checking:
        return _only_for_type_checkers(symbol, name)
    if isinstance(supplier.node, DEFINITIONS) and contains(supplier.node, read):
        cause = f"{name!r} is not bound until its definition on line {supplier.lineno} ends"
        return cause, quote or "move this below it"
    if first.kind is BindingKind.ANNOTATION and start(first.node) < start(read):
        return f"the annotation on line {first.lineno} gives {name!r} no value", "assign one"
    fix = "give it a value first"
    if scope.kind is FUNCTION:
        fix += f", or add 'global {name}' if it is the module's"
    if not supplier.gives_value:
        return f"line {first.lineno} makes {name!r} local, and nothing gives it a first value", fix
    return f"{name!r} is read before line {supplier.lineno} can bind it", quote or fix


def _only_for_type_checkers(variable: Symbol, name: str) -> tuple[str, str]:
    line = variable.bindings[0].lineno
    return f"{name!r} is only bound under TYPE_CHECKING on line {line}", "bind it at run time too"


def _reads_bound_only_in(
    facts: Facts, blocks: Blocks
) -> Iterator[tuple[Scope, Symbol, ast.Name]]:
    """In each function outside `blocks`, the first read of a global that only they bind."""
    module, meaning = facts.module, facts.meaning
    names = module.writes.keys() - module.proven.keys()
    for reader in facts.scopes if names and blocks else ():
        if names.isdisjoint(reader.unproven) or reader.kind in _EVALUATED_ON_DEMAND:
            continue
        if reader.runs_with(module) or reader.node in blocks:
            continue
        for name in names & reader.unproven:
            variable = module.symbol(name)
            if not all(binding.node in blocks for binding in variable.bindings):
                names.discard(name)
            elif reader.owner_of(name) is module:
                if meaning.namespaces.has_other_source(variable):
                    continue
                reads = reader.symbol(name).reads
                if read := meaning.probes.first_unprotected(reader, name, reads):
                    yield reader, variable, read


def _closures_without_value(facts: Facts) -> Iterator[Report]:
    for scope in facts.scopes:
        if scope.cells and scope.kind is FUNCTION:
            for variable in map(scope.symbol, scope.cells.keys() - scope.proven.keys()):
                if not any(binding.gives_value for binding in variable.all_bindings):
                    yield from _later_uses(facts, variable)


def _later_uses(facts: Facts, variable: Symbol) -> Iterator[Report]:
    for user in variable.readers + variable.outside_writers:
        symbol = user.symbol(variable.name)
        uses = sorted(symbol.reads + [binding.node for binding in symbol.bindings], key=start)
        if user.runs_with(variable.scope) or user.kind in _EVALUATED_ON_DEMAND:
            continue
        if read := facts.meaning.probes.first_unprotected(user, variable.name, uses):
            yield Report(
                user, read.id, read,
                f"nothing gives {variable_at(variable, read.id)} a value, so Python raises "
                "NameError; assign one there",
            )


@Rule(
    "SCO905", "global bound only in the __main__ block",
    why="""
        The function works when the file runs as a script, and raises NameError for anything that
        imports it, such as a test, an entry point or a `multiprocessing` worker. Silent for
        functions defined in that block.
    """,
    faulty="""
        def banner():
            return "=" * width
        if __name__ == "__main__":
            width = 12
            print(banner())
    """,
    repaired="""
        def banner(width):
            return "=" * width
        if __name__ == "__main__":
            print(banner(12))
    """,
)
def bound_only_in_main_block(facts: Facts) -> Iterator[Report]:
    for reader, variable, read in _reads_bound_only_in(facts, facts.meaning.runtime.main):
        yield Report(
            reader, read.id, read,
            f"{read.id!r} is only bound in the __main__ block, on line "
            f"{variable.bindings[0].lineno}, so Python raises NameError once the file is imported; "
            "pass it in, or bind it outside",
        )
