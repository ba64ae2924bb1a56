"""Calls of a name that no longer holds a function."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..facts import Facts
from ..meaning.values import describe_type, literal_type
from ..reports import Report, Rule
from ..symtable import Binding, BindingKind, Scope, Symbol
from ..symtable.flags import CLASS, MODULE
from ..syntax import start
from .outer import hidden_variable

_TARGETS = (BindingKind.LOOP, BindingKind.WITH)
_CALLABLES = (BindingKind.IMPORT, BindingKind.FUNCTION, BindingKind.CLASS)


@Rule(
    "SCO203", "hidden builtin, import or function is called",
    why="""
        The name now holds a value that cannot be called, so the call raises TypeError. Reported
        when every value that can reach the call is a literal, a display, an f-string or the target
        of a `range()` loop. For gettext's `_`, any throwaway target counts.
    """,
    faulty="""
        def total(prices, fees):
            sum = 0
            for price in prices:
                sum += price
            return sum + sum(fees)
    """,
    repaired="""
        def total(prices, fees):
            subtotal = 0
            for price in prices:
                subtotal += price
            return subtotal + sum(fees)
    """,
)
def hidden_callable_is_called(facts: Facts) -> Iterator[Report]:
    for symbol in _candidates(facts):
        if any(map(_is_uncallable, symbol.all_bindings)) and (hidden := _hidden(facts, symbol)):
            for reader in symbol.readers:
                yield from _first_failing_call(facts, symbol, reader, hidden)


def _candidates(facts: Facts) -> Iterator[Symbol]:
    """The variables that hide an outer name, or replace a definition in their own scope."""
    yield from facts.hiders
    module = facts.module
    yield from map(module.symbol, facts.builtins.intersection(module.writes))
    if "_" in module.writes:
        yield module.symbol("_")
    for scope in facts.scopes:
        if scope.definitions and scope.kind is not CLASS:
            writes = scope.writes
            for name in {name for name in scope.definitions if len(writes[name]) > 1}:
                if scope.owns(name) and any(type(node) is ast.Name for node, _ in writes[name]):
                    yield scope.symbol(name)


def _is_uncallable(binding: Binding) -> bool:
    if type(binding.node) is not ast.Name:
        return False
    if binding.node.id == "_" and (binding.is_unpacked or binding.kind in _TARGETS):
        return True
    return literal_type(binding) is not None


def _hidden(facts: Facts, symbol: Symbol) -> str:
    """The callable that the variable takes the place of, in words; empty if there is none."""
    outer = hidden_variable(facts, symbol) or symbol
    for binding in symbol.bindings + outer.all_bindings:
        if binding.kind in _CALLABLES:
            return f"the {binding.kind.value} on line {binding.lineno}"
    first = outer.all_bindings[0]
    if symbol.name == "_" and outer.scope.kind is MODULE and not _is_uncallable(first):
        return f"the function on line {first.lineno}"
    return "the builtin" if symbol.name in facts.builtins else ""


def _first_failing_call(
    facts: Facts, symbol: Symbol, reader: Scope, hidden: str
) -> Iterator[Report]:
    for read in filter(facts.ancestry.call_of, reader.symbol(symbol.name).reads):
        values = _values_at(facts, symbol, reader, read)
        if values and all(map(_is_uncallable, values)):
            kind = literal_type(values[0])
            what = describe_type(kind) if kind else "a throwaway value"
            yield Report(
                reader, read.id, read,
                f"{read.id!r} is {what} from line {values[0].lineno} and hides {hidden}, so this "
                f"call raises TypeError; rename it, say to {symbol.scope.fresh_name(read.id)!r}",
                binding_scope=symbol.scope,
            )
            return


def _values_at(facts: Facts, symbol: Symbol, reader: Scope, read: ast.Name) -> list[Binding]:
    """The bindings whose values a read can find; none if it may find something else."""
    reach = facts.flow.reach(symbol, reader, read)
    if not reach or (reach.may_be_unbound and symbol.scope.kind is MODULE):
        return []
    bindings = reach.bindings + symbol.outside_bindings
    if any(binding.kind is BindingKind.AUGMENTED for binding in bindings):
        # `+=` keeps the kind of the value before it, which cannot have been a definition.
        earlier = [binding for binding in symbol.bindings if start(binding.node) < start(read)]
        bindings += [binding for binding in earlier if binding.kind not in _CALLABLES]
    return [binding for binding in bindings if binding.gives_value]
