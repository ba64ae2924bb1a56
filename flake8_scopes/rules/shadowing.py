"""Names that hide an outer name."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..facts import Facts
from ..known import SITE_NAMES
from ..meaning.names import qualified_name, receiver_of
from ..reports import Report, Rule
from ..symtable import Binding, BindingKind, Symbol
from ..symtable.flags import FUNCTION, LAMBDA, MODULE
from ..symtable.mangling import is_dunder
from ..syntax import is_name, last_name, start
from .intended import declaration, declaration_advice, setting_advice
from .outer import hidden_variable, is_parameter, is_script_temporary
from .usage import default_of
from .wording import describe, outer_place, outer_variable

_MANY = 4  # functions that hide one global, from which on the global's name is the mistake
_ASSIGNMENTS = {BindingKind.ASSIGNMENT, BindingKind.AUGMENTED, BindingKind.WALRUS}


@Rule(
    "SCO201", "local hides a module global",
    why="""
        A name that a function binds anywhere is local in all of it, so the module's variable,
        import, function or class of that name is out of reach there, and an assignment that was
        meant for it goes to the local. Silent for `_`, dunders, pytest fixtures, a local import of
        the same thing, `__future__` features, and module names that are deleted, bound only in the
        `__main__` block, or only the target of `for`, `with` or `except`.
        A global that four or more functions hide gets one report, at the first. Parameters are
        SCO901's.
    """,
    faulty="""
        import string
        def only_digits(texts):
            for string in texts:
                yield string.isdigit()
    """,
    repaired="""
        import string
        def only_digits(texts):
            for text in texts:
                yield text.isdigit()
    """,
)
def local_hides_global(facts: Facts) -> Iterator[Report]:
    hiders: dict[Symbol, list[Symbol]] = {}
    for symbol in facts.hiders:
        if not is_parameter(symbol) and (outer := _hidden_global(facts, symbol)):
            hiders.setdefault(outer, []).append(symbol)
    for outer, symbols in hiders.items():
        if len(symbols) < _MANY:
            yield from (_hides(facts, symbol, outer) for symbol in symbols)
            continue
        first = min(symbols, key=lambda hider: start(hider.first_binding.node))
        binding = first.first_binding
        yield Report(
            first.scope, binding.name, binding.node,
            f"locals of {len(symbols)} functions hide {outer_variable(outer, binding.name)}",
            "rename either them or the module's", places=outer_place(outer),
        )


@Rule(
    "SCO901", "parameter hides a module global",
    why="""
        The module's name is out of reach in the whole function. This is common in working code,
        which is why the rule is opt-in. It has SCO201's exemptions, and allows `x=x`.
    """,
    faulty="""
        import json
        def post(url, json=None):
            return url, json
    """,
    repaired="""
        import json
        def post(url, document=None):
            return url, document
    """,
)
def parameter_hides_global(facts: Facts) -> Iterator[Report]:
    for symbol in facts.hiders:
        if is_parameter(symbol) and (outer := _hidden_global(facts, symbol)):
            yield _hides(facts, symbol, outer)


@Rule(
    "SCO902", "local or parameter hides an enclosing function's variable",
    why="""
        The inner function gets a variable of its own, which a reader may take for the outer one.
        Silent for `x=x`, `_`, and the `self` or `cls` of a nested class's methods.
    """,
    faulty="""
        def render(rows):
            text = "header "
            def render_row(cells):
                text = " | ".join(cells)
                return text.upper()
            return text + "".join(map(render_row, rows))
    """,
    repaired="""
        def render(rows):
            text = "header "
            def render_row(cells):
                line = " | ".join(cells)
                return line.upper()
            return text + "".join(map(render_row, rows))
    """,
)
def hides_enclosing_variable(facts: Facts) -> Iterator[Report]:
    for symbol in facts.hiders:
        owner = symbol.scope.hidden.get(symbol.name)
        if owner and owner.kind in (FUNCTION, LAMBDA) and not _is_exempt(facts, symbol):
            outer = owner.symbol(symbol.name)
            if symbol.name != receiver_of(symbol.scope) and not _imports_the_same(symbol, outer):
                yield _hides(facts, symbol, outer)


@Rule(
    "SCO903", "name hides a builtin",
    why="""
        The builtin is out of reach in the whole function or module. Names in flake8's `builtins`
        option count too. Silent for class members, comprehension variables, dunders, `x=x`, and
        the names that `site` adds, such as `copyright`.
    """,
    faulty="""
        def make_tag(id):
            return f"user-{id}"
    """,
    repaired="""
        def make_tag(number):
            return f"user-{number}"
    """,
)
def hides_builtin(facts: Facts) -> Iterator[Report]:
    names = facts.builtins - SITE_NAMES
    symbols = [facts.module.symbol(name) for name in names.intersection(facts.module.writes)]
    symbols += [
        symbol for symbol in facts.hiders
        if symbol.name in names and not _hides_nearer_name(facts, symbol)
    ]
    symbols += [
        scope.symbol(name) for scope in facts.declarers for name in scope.declarations
        if name in names and name in scope.writes and name not in facts.module.writes
        and scope.declares(name, "global")
    ]
    for symbol in symbols:
        binding = symbol.first_binding
        if not _is_exempt(facts, symbol) and binding.imported != f"builtins.{symbol.name}":
            yield Report(
                symbol.scope, binding.name, binding.node,
                f"{binding.name!r} hides the builtin in all of {describe(symbol.scope)}",
                "import it under another name" if binding.imported else "rename it",
            )


def _hides(facts: Facts, symbol: Symbol, outer: Symbol) -> Report:
    binding = symbol.first_binding
    advice = "rename it"
    if symbol.kinds <= _ASSIGNMENTS and (repair := declaration(facts, symbol)):
        advice += f", or {declaration_advice(repair)} to assign that one"
    elif setting := setting_advice(facts, symbol):
        advice += f", or {setting}"
    return Report(
        symbol.scope, binding.name, binding.node,
        f"this {'parameter' if is_parameter(symbol) else 'local'} hides "
        f"{outer_variable(outer, binding.name)}",
        advice, places=outer_place(outer),
    )


def _hides_nearer_name(facts: Facts, symbol: Symbol) -> bool:
    outer = hidden_variable(facts, symbol)
    if outer and outer.scope.kind is MODULE:
        return not is_script_temporary(facts, outer)
    return outer is not None


def _hidden_global(facts: Facts, symbol: Symbol) -> Symbol | None:
    outer = hidden_variable(facts, symbol)
    if not outer or outer.scope.kind is not MODULE or _is_exempt(facts, symbol):
        return None
    if _imports_the_same(symbol, outer) or is_script_temporary(facts, outer):
        return None
    first = outer.all_bindings[0]
    return None if first.imported.startswith("__future__.") or _is_fixture(facts, first) else outer


def _is_exempt(facts: Facts, symbol: Symbol) -> bool:
    """The throwaway name, dunders, and `x=x`."""
    first = symbol.bindings[0]
    if symbol.name == "_" or is_dunder(symbol.name):
        return True
    return is_parameter(symbol) and is_name(default_of(facts, first), first.name)


def _imports_the_same(symbol: Symbol, outer: Symbol) -> bool:
    """Whether the local only repeats an import of the outer scope, with a fallback at most."""
    imported = {binding.imported for binding in symbol.bindings} - {""}
    if not imported:
        return False
    repeated = {binding.imported for binding in outer.all_bindings}
    return imported <= repeated


def _is_fixture(facts: Facts, binding: Binding) -> bool:
    if binding.kind is not BindingKind.FUNCTION:
        return False
    for decorator in binding.node.decorator_list:
        callee = decorator.func if type(decorator) is ast.Call else decorator
        if (qualified_name(facts.module, callee) or last_name(callee)).endswith("fixture"):
            return True
    return False
