"""Reads that find no value."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..facts import Facts
from ..findings import Report, Rule
from ..flow import Certainty, Failure
from ..flow.analysis import runs_with
from ..flow.calls import early_reads
from ..flow.closures import captures_after_handlers
from ..flow.guards import GuardedBlocks
from ..symtable import BindingKind, Scope, Symbol
from ..symtable.flags import CLASS, FUNCTION, MODULE, TYPE_PARAMETERS, TYPE_SCOPES
from ..syntax import DEFINITIONS, Node, contains, start
from .outer import hidden_variable
from .wording import declaration_for, describe, error_raised_in, variable_at


def _failures(facts: Facts, certainty: Certainty) -> list[tuple[Symbol, Failure]]:
    return [pair for pair in facts.failures if pair[1].certainty is certainty]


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
    for symbol, failure in _failures(facts, Certainty.NEVER_BOUND):
        yield Report(symbol.scope, failure.read.id, failure.read, _why_never(facts, symbol, failure))
    if len(facts.module.proven) < len(facts.module.writes):
        for reader, variable, read in _reads_bound_only_in(facts, facts.flow.guards.type_checking):
            yield Report(reader, read.id, read, _only_for_type_checkers(variable, read.id))
    yield from _closures_without_value(facts)
    for early in early_reads(facts.flow):
        call, name = early.cause, early.read.id
        yield Report(
            early.reader, name, early.read,
            f"line {call.lineno} calls {call.id}() before {variable_at(early.variable, name)} is "
            "bound, so this read raises NameError; move the call below the binding",
        )


def _why_never(facts: Facts, symbol: Symbol, failure: Failure) -> str:
    scope, read = symbol.scope, failure.read
    name, raises = read.id, f"so Python raises {error_raised_in(scope)}"
    first = min(symbol.bindings, key=lambda binding: start(binding.node))
    supplier = next((binding for binding in symbol.bindings if binding.gives_value), None)
    outer = hidden_variable(facts, symbol) if scope.kind is not CLASS else None
    if failure.deletion:
        return f"{name!r} is deleted on line {failure.deletion.lineno}, {raises}; delete it later"
    if outer and first.kind is BindingKind.IMPORT:
        return (
            f"the import on line {first.lineno} makes {name!r} local to all of {describe(scope)} and "
            f"hides {variable_at(outer, name)}, {raises}; remove that import, or add "
            f"{declaration_for(outer, name)}"
        )
    if outer:
        return (
            f"line {first.lineno} makes {name!r} local to all of {describe(scope)} and hides "
            f"{variable_at(outer, name)}, {raises}; add {declaration_for(outer, name)}, or rename it"
        )
    if scope.kind is not MODULE and symbol.name in facts.builtins:
        return (
            f"line {first.lineno} makes {name!r} local to all of {describe(scope)} and hides the "
            f"builtin, {raises}; rename the local"
        )
    if supplier and supplier.node in facts.flow.guards.type_checking and scope.kind is MODULE:
        return _only_for_type_checkers(symbol, name)
    if supplier and isinstance(supplier.node, DEFINITIONS) and contains(supplier.node, read):
        fix = "put the annotation in quotes" if facts.flow.guards.annotated(read) else "move this below it"
        return f"{name!r} is not bound until its definition on line {supplier.lineno} ends, {raises}; {fix}"
    if first.kind is BindingKind.ANNOTATION and start(first.node) < start(read):
        return f"the annotation on line {first.lineno} gives {name!r} no value, {raises}; assign one"
    fix = "give it a value first"
    if facts.flow.guards.annotated(read):
        fix = "put the annotation in quotes"
    elif scope.kind is FUNCTION:
        fix += f", or add 'global {name}' if it is the module's"
    return f"{name!r} is read before line {(supplier or first).lineno} can bind it, {raises}; {fix}"


def _only_for_type_checkers(variable: Symbol, name: str) -> str:
    return (
        f"{name!r} is only bound under TYPE_CHECKING on line {variable.bindings[0].lineno}, so "
        "Python raises NameError; bind it at run time too"
    )


def _reads_bound_only_in(facts: Facts, blocks: GuardedBlocks) -> Iterator[tuple[Scope, Symbol, ast.Name]]:
    """In each function outside `blocks`, the first read of a global that only they bind."""
    module, flow = facts.module, facts.flow
    names = module.writes.keys() - module.proven.keys()
    for reader in facts.scopes[1:] if names and blocks.blocks else ():
        if names.isdisjoint(reader.unproven) or runs_with(reader, module) or reader.node in blocks:
            continue
        if reader.kind in TYPE_SCOPES and reader.kind is not TYPE_PARAMETERS:
            continue
        for name in sorted(names.intersection(reader.reads)):
            if not all(node in blocks for node, _ in module.writes[name]):
                names.discard(name)
            elif reader.owner_of(name) is module and not flow.has_other_source(module.symbol(name)):
                reads = [r for r in reader.symbol(name).reads if flow.guards.is_evaluated(reader, r)]
                if reads and not flow.is_probed(reader, name, reads):
                    yield reader, module.symbol(name), reads[0]


def _closures_without_value(facts: Facts) -> Iterator[Report]:
    for scope in facts.scopes:
        if not scope.cells or scope.kind is not FUNCTION:
            continue
        for name in sorted(scope.cells.keys() - scope.proven.keys()):
            variable = scope.symbol(name)
            if any(binding.gives_value for binding in variable.all_bindings):
                continue
            for user in variable.readers + variable.outside_writers:
                symbol = user.symbol(name)
                uses = sorted(symbol.reads + [binding.node for binding in symbol.bindings], key=start)
                if not runs_with(user, scope) and not facts.flow.is_probed(user, name, uses):
                    if type(uses[0]) is ast.Name and facts.flow.guards.is_evaluated(user, uses[0]):
                        yield Report(
                            user, uses[0].id, uses[0],
                            f"nothing gives {variable_at(variable, uses[0].id)} a value, so Python "
                            "raises NameError; assign one there",
                        )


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
    for symbol, failure in _failures(facts, Certainty.SPELLED_OUT):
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
    for symbol, failure in _failures(facts, Certainty.POSSIBLE):
        yield _on_a_path(facts, symbol, failure, "may be")


def _on_a_path(facts: Facts, symbol: Symbol, failure: Failure, verb: str) -> Report:
    name = failure.read.id
    if failure.deletion:
        when, fix = f"once line {failure.deletion.lineno} has deleted it", "bind it again, or keep it"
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
    for symbol, failure in _failures(facts, Certainty.DELETED_BY_HANDLER):
        yield _deleted(symbol, symbol.scope, failure.read, failure.deletion)
    for late in [*facts.escaping_captures, *captures_after_handlers(facts.flow)]:
        if type(late.cause) is ast.ExceptHandler and not facts.flow.guards.is_probe(late.read):
            yield _deleted(late.variable, late.reader, late.read, late.cause)


def _deleted(variable: Symbol, reader: Scope, read: ast.Name, handler: Node) -> Report:
    error = error_raised_in(reader) if reader is variable.scope else "NameError"
    return Report(
        reader, read.id, read,
        f"{read.id!r} is deleted when the handler on line {handler.lineno} ends, so Python raises "
        f"{error}; copy it to another name inside the handler",
        binding_scope=variable.scope,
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
    for reader, variable, read in _reads_bound_only_in(facts, facts.flow.guards.main):
        yield Report(
            reader, read.id, read,
            f"{read.id!r} is only bound in the __main__ block, on line {variable.bindings[0].lineno}, "
            "so Python raises NameError once the file is imported; pass it in, or bind it outside",
        )
