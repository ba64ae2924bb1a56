"""Reads that cannot find a value at all."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from itertools import takewhile

from ..facts import Facts
from ..meaning.runtime import Blocks
from ..reports import Mark, Report, Rule
from ..symtable import BindingKind, Scope, Symbol
from ..symtable.flags import ANNOTATION, CLASS, FUNCTION, LAMBDA, MODULE, TYPE_ALIAS, TYPE_VARIABLE
from ..syntax import DEFINITIONS, FOR_LOOPS, Node, block_contains, contains, start
from ..unbound import Failure, shapes
from ..unbound.early_calls import early_reads
from .usage import ancestors
from .wording import error_raised, mark_of, outer_place, outer_variable

_EVALUATED_ON_DEMAND = (ANNOTATION, TYPE_ALIAS, TYPE_VARIABLE)


@Rule(
    "SCO501", "read that can never succeed",
    why="""
        No binding can run before the read, so it raises UnboundLocalError or NameError whenever it
        is reached: `count += 1` without `global` or `nonlocal`, a later local import, an
        accumulator with no first value, a bare annotation, a name imported only under
        `TYPE_CHECKING`, a class's own name in its body, a function called before its variable is
        bound, and from 3.14 a bare `__annotations__`.
        Silent for `except NameError` probes, `"x" in locals()`, star imports, and names that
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
    for symbol, failure in facts.unbound.likely:
        if failure.shape is shapes.NEVER_BOUND:
            from .hiding import hiding_report

            hiding = hiding_report(facts, symbol, failure, is_certain=True)
            yield hiding or _read_too_early(facts, symbol, failure)
    if len(facts.module.proven) < len(facts.module.writes):
        blocks = facts.meaning.runtime.type_checking
        for reader, variable, read in _reads_bound_only_in(facts, blocks):
            yield _only_for_type_checkers(facts, reader, variable, read)
    yield from _closures_without_value(facts)
    yield from _bare_annotations(facts)
    for early in early_reads(facts.flow):
        call, name = early.call, early.read.id
        is_own_value = facts.ancestry.statement_of(call) is early.variable.first_binding.owner
        places = {
            "call": Mark(call, "called here"),
            "bound": mark_of(early.variable.first_binding, "bound too late"),
        }
        yield Report(
            early.reader, name, early.read,
            f"$call calls {call.id}() before $bound binds {name!r} (NameError)",
            "give it a value before the call" if is_own_value else "move the call below that",
            places=places,
            path=[places["call"], Mark(early.read, f"{name!r} has no value yet")],
        )


def _read_too_early(facts: Facts, symbol: Symbol, failure: Failure) -> Report:
    from .misses import deletion_advice, path_of

    scope, read, name = symbol.scope, failure.read, failure.read.id
    first = symbol.first_binding
    supplier = next((binding for binding in symbol.bindings if binding.gives_value), first)
    if scope.kind is MODULE and supplier.node in facts.meaning.runtime.type_checking:
        return _only_for_type_checkers(facts, scope, symbol, read)
    place = mark_of(supplier, "bound here")
    quote = "quote the annotation" if facts.meaning.runtime.annotated(read) else ""
    if failure.deletion:
        place = Mark(failure.deletion, "deleted here", name)
        cause, advice = "is deleted on $other", deletion_advice(failure)
    elif isinstance(supplier.node, DEFINITIONS) and contains(supplier.node, read):
        is_base = read in getattr(supplier.node, "bases", ())
        cause = "is unbound until its definition on $other ends"
        advice = quote or ("import the base first" if is_base else "move this use below it")
    elif first.kind is BindingKind.ANNOTATION and start(first.node) < start(read):
        place = mark_of(first, "only annotated")
        cause, advice = "gets no value from the annotation on $other", "assign one"
    elif not supplier.gives_value or (supplier.value and contains(supplier.value, read)):
        cause, advice = "has no first value for $other to start from", "give it one before that"
        if scope.kind is LAMBDA:
            advice = "make it a parameter"
        elif _is_in_loop(facts, scope, read):
            advice = "give it one before the loop"
    elif start(supplier.node) < start(read):
        cause = "is bound on $other, which never leads here"
        advice = "bind it here too, or check the name"
    else:
        is_carried = _is_in_loop(facts, scope, read) and _is_in_loop(facts, scope, supplier.node)
        cause = "is read before $other binds it"
        advice = quote or ("give it a value before the loop" if is_carried else "bind it first")
    return Report(
        scope, name, read, f"{name!r} {cause} ({error_raised(facts, symbol, read)})", advice,
        places={"other": place}, path=path_of(failure),
    )


def _is_in_loop(facts: Facts, scope: Scope, node: Node) -> bool:
    """Whether each pass of a loop runs it. A `for` evaluates its iterable once."""
    around = takewhile(lambda outer: outer is not scope.node, ancestors(facts, node))
    return any(
        type(loop) is ast.While or (isinstance(loop, FOR_LOOPS) and block_contains(loop.body, node))
        for loop in around
    )


def _only_for_type_checkers(
    facts: Facts, reader: Scope, variable: Symbol, read: ast.Name
) -> Report:
    advice = f"{'import' if variable.has(BindingKind.IMPORT) else 'bind'} it at run time too"
    return Report(
        reader, read.id, read,
        f"{read.id!r} is only bound under TYPE_CHECKING, on $bound (NameError)",
        "quote the annotation" if facts.meaning.runtime.annotated(read) else advice,
        places={"bound": mark_of(variable.bindings[0], "only type checkers run this")},
    )


def _bare_annotations(facts: Facts) -> Iterator[Report]:
    """From 3.14, annotations are computed on demand, and no variable holds them."""
    name, table = "__annotations__", facts.table
    if table.newest_version < (3, 14) or table.postponed_annotations:
        return
    for scope in table.looking_up([name]):
        if scope.find(name) is None:
            read = facts.meaning.probes.first_unprotected(scope, name, scope.symbol(name).reads)
            if read and not facts.meaning.runtime.depends_on_version(read):
                owner = "the finished class" if scope.kind is CLASS else "the module object"
                yield Report(
                    scope, name, read, f"{name!r} is no variable from Python 3.14 on (NameError)",
                    f"call inspect.get_annotations() on {owner}",
                )


def _reads_bound_only_in(
    facts: Facts, blocks: Blocks
) -> Iterator[tuple[Scope, Symbol, ast.Name]]:
    """In each function outside `blocks`, the first read of a global that only they bind."""
    module, meaning = facts.module, facts.meaning
    names = module.writes.keys() - module.proven.keys()
    for reader in facts.table.looking_up(names):
        if reader.kind in _EVALUATED_ON_DEMAND or reader.runs_with(module):
            continue
        if not blocks:
            return
        if reader.node in blocks:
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
    for scope in facts.table.parents:
        if scope.cells and scope.kind is FUNCTION:
            for variable in map(scope.symbol, scope.cells.keys() - scope.proven.keys()):
                if variable.has(BindingKind.AUGMENTED):
                    continue  # that statement has the report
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
                f"nothing gives {outer_variable(variable, read.id)} a value (NameError)",
                "assign one there", places=outer_place(variable),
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
            f"{read.id!r} is only bound in the __main__ block, on $bound (NameError once imported)",
            "pass it in, or bind it outside",
            places={"bound": mark_of(variable.bindings[0], "only a script runs this")},
        )
