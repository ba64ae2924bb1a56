"""`global` and `nonlocal` statements, and the scope errors that the compiler raises."""

from __future__ import annotations

from collections.abc import Iterator

from ..facts import Facts
from ..reports import Report, Rule
from ..symtable import Scope
from ..symtable.errors import declared_spelling
from ..symtable.flags import MODULE
from ..syntax import Node, last_name
from .outer import is_accidental_global
from .wording import describe, variable_at


def _declared(facts: Facts, keyword: str) -> Iterator[tuple[Scope, str, str, Node]]:
    """Each declared name: its scope, mangled and written spelling, and statement."""
    for scope in facts.declarers:
        for name, statements in scope.declarations.items():
            if statement := statements.get(keyword):
                yield scope, name, declared_spelling(scope, statement, name), statement


def _unused(scope: Scope, name: str, keyword: str, statement: Node) -> Report:
    return Report(
        scope, name, statement,
        f"'{keyword} {name}' has no effect, as {describe(scope)} never assigns or deletes "
        f"{name!r}; reading or mutating it needs no declaration, so remove it",
    )


@Rule(
    "SCO101", "unused nonlocal",
    why="""
        `nonlocal` only changes what assigning or deleting a name does. Reading the variable,
        calling its methods and storing into its items or attributes work without it, and a
        nested function that assigns the name needs a declaration of its own. An unused one
        tells the reader that the function rebinds something when it does not. Silent if the
        declaration is only there to fill a `__closure__` that the code then inspects.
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
    for scope, name, written, statement in _declared(facts, "nonlocal"):
        if name not in scope.writes and not _exists_for_its_cell(facts, scope, name):
            yield _unused(scope, written, "nonlocal", statement)


def _exists_for_its_cell(facts: Facts, scope: Scope, name: str) -> bool:
    """Without a read, the declaration is what puts the variable into `__closure__`."""
    mentions = scope.outer.reads.get(scope.name, ()) if not scope.uses(name) else ()
    return any(last_name(facts.ancestry.parent(read)) == "__closure__" for read in mentions)


@Rule(
    "SCO102", "unused global",
    why="""
        `global` only changes what assigning or deleting a name does; a read finds the module's
        variable anyway. Silent if the declaration makes a read step over a variable of an
        enclosing function.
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
    for scope, name, written, statement in _declared(facts, "global"):
        if name in scope.writes:
            continue
        readers = (inner for inner in scope.subtree() if name in inner.unproven)
        if name in scope.hidden and any(inner.owner_of(name) is facts.module for inner in readers):
            continue
        yield _unused(scope, written, "global", statement)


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
            names = ", ".join(statement.names)
            message = (
                f"'global {names}' has no effect at module level; remove it, or move it into "
                "the function that assigns the name"
            )
            yield Report(scope, statement.names[0], statement, message, at_name=False)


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
            skipped = variable_at(scope.hidden[name].symbol(name), written)
            yield Report(
                scope, written, statement,
                f"'global {written}' skips {skipped} and means a module variable that nothing "
                f"else defines; write 'nonlocal {written}'",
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
    for error in facts.table.errors:
        message = f"{error.problem}, so Python raises SyntaxError; {error.fix}"
        yield Report(error.scope, error.name, error.node, message, at_name=False)
