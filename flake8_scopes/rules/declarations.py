"""`global` and `nonlocal` statements, and the scope errors that the compiler raises."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..facts import Facts
from ..repairs import Declare, DropDeclaration, Repair, Undeclare
from ..reports import Mark, Report, Rule
from ..symtable import BindingKind, Scope, Symbol
from ..symtable.errors import declared_spelling
from ..symtable.flags import FUNCTION, MODULE, TYPE_PARAMETERS
from ..symtable.model import ScopeError
from ..syntax import Node
from .intended import is_definition
from .outer import is_accidental_global
from .wording import describe, outer_place, outer_variable


def _declared(facts: Facts, keyword: str) -> Iterator[tuple[Scope, str, str, Node]]:
    """Each declared name: its scope, mangled and written spelling, and statement."""
    for scope in facts.declarers:
        for name, statements in scope.declarations.items():
            if statement := statements.get(keyword):
                yield scope, name, declared_spelling(scope, statement, name), statement


def _removal(facts: Facts, scope: Scope, written: str) -> Undeclare | None:
    if scope.mangle(written) in scope.writes:
        return None
    from .needless import removal  # few files get this far

    return removal(facts, scope, written)


def _removing(statement: Node, whole: str = "the declaration") -> str:
    return f"remove {whole}" if len(statement.names) == 1 else "remove this name"


def _changing(statement: Node, keyword: str, name: str) -> str:
    """The statement's other names must keep their keyword."""
    is_alone = len(statement.names) == 1
    return f"{'write' if is_alone else 'move this name to'} '{keyword} {name}'"


def _unused(facts: Facts, keyword: str) -> Iterator[Report]:
    for scope, _, written, statement in _declared(facts, keyword):
        if repair := _removal(facts, scope, written):
            yield Report(
                scope, written, statement,
                f"'{keyword} {written}' is not needed, as {describe(scope)} never assigns the name",
                _removing(statement, "it"), repair=repair,
            )


@Rule(
    "SCO101", "unused nonlocal",
    why="""
        `nonlocal` only changes what assigning or deleting a name does. Reading the variable,
        calling its methods and storing into its items or attributes work without it, and a
        nested function that assigns the name needs a declaration of its own. An unused one
        tells the reader that the function rebinds something when it does not. Silent if only the
        declaration makes the variable visible to `eval`, `exec`, `locals()` or `__closure__`.
    """,
    faulty="""
        def collect():
            words = []
            def feed(line):
                nonlocal words
                words.extend(line.split())
            return feed
    """,
    repaired="""
        def collect():
            words = []
            def feed(line):
                words.extend(line.split())
            return feed
    """,
    in_stubs=True,
)
def unused_nonlocal(facts: Facts) -> Iterator[Report]:
    return _unused(facts, "nonlocal")


@Rule(
    "SCO102", "unused global",
    why="""
        `global` only changes what assigning or deleting a name does; a read finds the module's
        variable anyway. Silent if the declaration makes a read step over a variable of an
        enclosing function, or over what a class body's namespace may hold.
    """,
    faulty="""
        ROUTES = {}
        def add_route(path, handler):
            global ROUTES
            ROUTES[path] = handler
    """,
    repaired="""
        ROUTES = {}
        def add_route(path, handler):
            ROUTES[path] = handler
    """,
    in_stubs=True,
)
def unused_global(facts: Facts) -> Iterator[Report]:
    return _unused(facts, "global")


@Rule(
    "SCO103", "global at module level",
    why="""
        At module level every name is global already, also under `if` or `try`. The statement
        does not reach into functions: each function that assigns the name needs its own.
    """,
    faulty="""
        global retries
        retries = 3
    """,
    repaired="""
        retries = 3
    """,
    in_stubs=True,
    repeats=True,
)
def global_at_module_level(facts: Facts) -> Iterator[Report]:
    for scope, statement in facts.table.global_statements:
        if scope.kind is MODULE:
            yield Report(
                scope, statement.names[0], statement,
                "'global' has no effect at module level",
                "remove it, or move it into the function that assigns the name",
                repair=DropDeclaration(scope, statement), at_name=False,
            )


@Rule(
    "SCO104", "global where nonlocal was meant",
    why="""
        `global` skips every enclosing function. When one of them has the variable and the module
        does not, a read raises NameError and an assignment quietly creates a module variable,
        leaving the intended one unchanged. Silent after a star import, and when other code uses
        the name as a global.
    """,
    faulty="""
        def count(items):
            total = 0
            def add():
                global total
                total += 1
            for _ in items:
                add()
            return total
    """,
    repaired="""
        def count(items):
            total = 0
            def add():
                nonlocal total
                total += 1
            for _ in items:
                add()
            return total
    """,
    in_stubs=True,
)
def global_for_nonlocal(facts: Facts) -> Iterator[Report]:
    for scope, name, written, statement in _declared(facts, "global"):
        if name in scope.hidden and is_accidental_global(facts, facts.module.symbol(name)):
            skipped = scope.hidden[name].symbol(name)
            # A read needs no declaration.
            repair = Declare(scope, "nonlocal", written) if name in scope.writes else None
            advice = _changing(statement, "nonlocal", written) if repair else _removing(statement)
            yield Report(
                scope, written, statement,
                f"'global {written}' skips {outer_variable(skipped, written)}, "
                "and the module defines none",
                advice, places=outer_place(skipped), repair=repair or Undeclare(scope, written),
            )


@Rule(
    "SCO110", "scope error that the compiler refuses",
    why="""
        The file parses, so flake8 reports no E999, but Python raises SyntaxError when it compiles
        it: a declaration after a use, `nonlocal` with nothing to refer to, a repeated parameter,
        `import *` in a function, a misplaced `:=` or `yield`, a binding of `__debug__`. Python
        stops at the first; this rule reports each, at the place where Python would.
    """,
    faulty="""
        connection = None
        def connect():
            if connection is None:
                global connection
                connection = object()
    """,
    repaired="""
        connection = None
        def connect():
            global connection
            if connection is None:
                connection = object()
    """,
    in_stubs=True,
    repeats=True,
)
def scope_error(facts: Facts) -> Iterator[Report]:
    repaired = set()
    for error in facts.table.errors:
        advice, repair = _remedy(facts, error) or (error.advice, None)
        if (error.scope, error.name) in repaired:
            repair = None  # one repair mends all declarations of a name
        elif repair:
            repaired.add((error.scope, error.name))
        yield Report(
            error.scope, error.name, error.node, f"SyntaxError: {error.problem}", advice,
            places={"other": Mark(*error.other, error.name)} if error.other else None,
            repair=repair, at_name=False,
        )


def _remedy(facts: Facts, error: ScopeError) -> tuple[str, Repair | None] | None:
    """The advice for a wrong declaration, with a repair if just one makes sense."""
    scope, written = error.scope, error.name
    name = scope.mangle(written)
    if type(error.node) not in (ast.Global, ast.Nonlocal, ast.AnnAssign):
        return None
    (keyword, statement), *others = scope.declarations[name].items()
    if scope.kind is MODULE:
        return "remove the declaration", Undeclare(scope, written)
    kinds = scope.symbol(name).kinds
    if BindingKind.PARAMETER in kinds:
        return f"{_removing(statement)}, or rename the parameter", None
    if others or kinds == {BindingKind.ANNOTATION}:
        return None
    advice, owner = error.advice, scope.owner_of(name)
    if keyword == "nonlocal" and owner is facts.module:
        outer = owner.symbol(name)
        if not outer.all_bindings or (kinds and is_definition(facts, outer)):
            return _without_variable(facts, scope.symbol(name), error, statement), None
        keyword = "global"
        if type(error.node) is not ast.AnnAssign:
            advice = _changing(statement, keyword, written)
    elif owner.kind is TYPE_PARAMETERS and name in scope.writes:
        return None
    if _removal(facts, scope, written):
        return _removing(statement), Undeclare(scope, written)
    return advice, Declare(scope, keyword, written)


def _without_variable(facts: Facts, symbol: Symbol, error: ScopeError, statement: Node) -> str:
    """For a `nonlocal` that no variable around it could have been meant for."""
    from .meant_attributes import attribute_for

    if type(error.node) is ast.AnnAssign:
        return error.advice
    if attribute := attribute_for(facts, symbol):
        return f"{_removing(statement)}, and write '{attribute.owner}.{error.name}'"
    return error.advice if symbol.scope.host.kind is FUNCTION else _removing(statement)
