"""Uses of a name as the function or module that a variable has taken it from."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..facts import Facts
from ..known.values import FIELD_LIKE_MEMBERS, MODULE_MEMBERS, TYPE_TESTS
from ..meaning.values import data_type, lookup_default, type_of_expression
from ..reports import Report, Rule
from ..symtable import Binding, BindingKind, Scope, Symbol
from ..symtable.bindings import DEFINING
from ..symtable.flags import CLASS, COMPREHENSION, MODULE
from ..syntax import (
    COMPREHENSIONS, DEFINITIONS, Node, contains, end, is_name, last_name, scalar, start,
)
from .outer import hidden_variable, is_parameter
from .usage import ancestors, default_of
from .wording import mark_of

_TARGETS = (BindingKind.LOOP, BindingKind.WITH)
_ITEMS = (BindingKind.LOOP, BindingKind.COMPREHENSION)
_IMPORT = BindingKind.IMPORT
_DEFINERS = (ast.Import, ast.ImportFrom, *DEFINITIONS)
_MAX_BINDINGS = 50  # of one variable
_MAX_READS = 50  # of one variable in one scope
_CHOICES = (ast.If, ast.IfExp, ast.BoolOp, ast.While)
_TESTS_LAST = (ast.IfExp, *COMPREHENSIONS)
_NONE = type(None)


@Rule(
    "SCO203", "hidden builtin, function or module is used",
    why="""
        A variable has taken the name, so the call raises TypeError, or the module's attribute is
        missing. A call is reported when every value that can reach it is plainly data: a literal,
        a builtin's result, the target of a `range()` loop, or a parameter with such an annotation
        or default. For gettext's `_`, any throwaway target counts. An attribute is reported when
        the value's type lacks it, or when it is the module's and the variable is a loop's item,
        has data as its default, or is used as data. Silent when the code tests the name first.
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
def hidden_name_is_used(facts: Facts) -> Iterator[Report]:
    for symbol in _candidates(facts):
        if len(symbol.all_bindings) > _MAX_BINDINGS or _only_defines(symbol):
            continue
        definition = _definition(facts, symbol)
        if not definition and (outer := hidden_variable(facts, symbol)):
            definition = facts.once(_definition, outer)
        if not definition and symbol.name not in facts.builtins:
            continue
        has_data = any(_data_type(facts, symbol, binding) for binding in symbol.all_bindings)
        is_replaced = symbol.has(BindingKind.LOOP) or not symbol.has(_IMPORT)
        if has_data or (definition and _is_module(definition) and is_replaced):
            is_private = symbol.scope.kind is not MODULE and symbol.name not in symbol.scope.cells
            for reader in [symbol.scope] if is_private else symbol.readers:
                yield from _first_failure(facts, symbol, reader, definition, has_data)


def _candidates(facts: Facts) -> Iterator[Symbol]:
    """The variables that hide an outer name, or replace a definition in their own scope."""
    yield from facts.hiders
    module = facts.module
    yield from map(module.symbol, facts.builtins.intersection(module.writes))
    if "_" in module.writes:
        yield module.symbol("_")
    for scope in facts.scopes:
        if scope.definitions:
            if scope.kind is not CLASS:
                for name in scope.definitions:
                    if len(scope.writes[name]) > 1:
                        yield from _replaced_definitions(scope)
                        break
        elif scope.kind is COMPREHENSION:
            for name in scope.writes:
                if name in module.writes and name in MODULE_MEMBERS and scope.owns(name):
                    yield scope.symbol(name)


def _replaced_definitions(scope: Scope) -> list[Symbol]:
    writes = scope.writes
    return [
        scope.symbol(name) for name in {name for name in scope.definitions if len(writes[name]) > 1}
        if scope.owns(name) and any(type(node) is ast.Name for node, _ in writes[name])
    ]


def _only_defines(symbol: Symbol) -> bool:
    """A shortcut for local imports and functions, which are the commonest candidates."""
    return all(type(binding.owner) in _DEFINERS for binding in symbol.all_bindings)


def _definition(facts: Facts, symbol: Symbol) -> Binding | None:
    """The import, function or class that a variable holds at some time; or gettext's `_`."""
    for binding in symbol.all_bindings:
        if binding.kind in DEFINING:
            return binding
    first = symbol.all_bindings[0]
    is_alias = symbol.name == "_" and symbol.scope.kind is MODULE
    return first if is_alias and not _data_type(facts, symbol, first) else None


def _data_type(facts: Facts, symbol: Symbol, binding: Binding) -> type | None:
    if is_name(binding.node, "_") and (binding.is_unpacked or binding.kind in _TARGETS):
        return data_type(symbol.scope, binding) or object
    if kind := data_type(symbol.scope, binding):
        return kind
    is_given = type(binding.node) is ast.arg
    default = default_of(facts, binding) if is_given else lookup_default(binding.value)
    return type_of_expression(default) if default and scalar(default) is not None else None


def _first_failure(
    facts: Facts, symbol: Symbol, reader: Scope, definition: Binding | None, has_data: bool
) -> Iterator[Report]:
    reads = reader.symbol(symbol.name).reads[:_MAX_READS]
    for read in reads:
        use, is_member = facts.ancestry.parent(read), False
        if has_data and facts.ancestry.call_of(read):
            values = _values_at(facts, symbol, reader, read)
            fails = all(_data_type(facts, symbol, value) for value in values)
            is_sure = read.id == "_" or all(data_type(symbol.scope, value) for value in values)
            effect = f"this call {'raises' if is_sure else 'can raise'} TypeError"
        elif type(use) is ast.Attribute and definition and definition.imported:
            is_member = _is_member(facts, definition, use)
            if not is_member and not has_data:
                continue
            values = _values_at(facts, symbol, reader, read)
            fails = all(_lacks(facts, symbol, value, use, is_member) for value in values)
            effect = f"'.{use.attr}' raises AttributeError"
        else:
            continue
        if not values or not fails:
            continue
        # `copy=True` is a flag, and no test of it lets the module through.
        is_flag = is_member and all(_has_data_default(facts, symbol, value) for value in values)
        if is_flag or not _is_guarded(facts, symbol, values, read, reads):
            yield _report(symbol, reader, read, values[0], definition, effect)
            return


def _report(
    symbol: Symbol, reader: Scope, read: ast.Name, value: Binding, definition: Binding | None,
    effect: str,
) -> Report:
    places = {"value": mark_of(value, "takes the name")}
    hidden = "the builtin"
    if definition:
        places["hidden"] = mark_of(definition, "out of reach")
        hidden = f"the {definition.kind.value if definition.kind in DEFINING else 'function'}"
    role = "parameter" if value.kind is BindingKind.PARAMETER else "variable"
    return Report(
        reader, read.id, read, f"the {read.id!r} of $value hides {hidden}, so {effect}",
        f"rename that {role}", places=places, binding_scope=symbol.scope,
    )


def _is_member(facts: Facts, module: Binding, use: ast.Attribute) -> bool:
    """Whether an attribute is well known to be the module's, or is given the variable itself."""
    call = facts.ancestry.call_of(use)
    if use.attr in MODULE_MEMBERS.get(module.imported, "").split():
        is_class = use.attr == "datetime" and type(facts.ancestry.parent(use)) is ast.Attribute
        return bool(call) or is_class or use.attr not in FIELD_LIKE_MEMBERS
    arguments = call.args if call and _is_module(module) else []
    return any(is_name(argument, module.name) for argument in arguments)


def _is_module(binding: Binding) -> bool:
    return type(binding.owner) is ast.Import or binding.imported in MODULE_MEMBERS


def _lacks(
    facts: Facts, symbol: Symbol, value: Binding, use: ast.Attribute, is_member: bool
) -> bool:
    kind = data_type(symbol.scope, value)
    if kind not in (None, object, _NONE):
        is_exact = value.kind is not BindingKind.PARAMETER  # a subclass can have more
        return (is_exact or is_member) and not hasattr(kind, use.attr)
    if not is_member or value.kind in DEFINING:
        return False
    if value.kind in _ITEMS:  # unless it goes through a list of modules
        return not any(type(item) is ast.Name for item in getattr(value.owner.iter, "elts", ()))
    is_data = kind is object or _has_data_default(facts, symbol, value)
    return is_data or facts.once(_is_used_as_data, symbol)


def _has_data_default(facts: Facts, symbol: Symbol, value: Binding) -> bool:
    return type(value.node) is ast.arg and _data_type(facts, symbol, value) is not None


def _is_used_as_data(facts: Facts, symbol: Symbol) -> bool:
    for read in symbol.reads[:_MAX_READS]:
        match facts.ancestry.parent(read):
            case ast.BinOp() | ast.Subscript() | ast.For() | ast.comprehension():
                return True
            case ast.Compare(ops=[operator]) if type(operator) not in (ast.Is, ast.IsNot):
                return True
            case ast.Call(func=ast.Attribute(value=receiver)) if is_name(receiver, read.id):
                return True
    return False


def _is_guarded(
    facts: Facts, symbol: Symbol, values: list[Binding], read: ast.Name, reads: list[ast.Name]
) -> bool:
    """Whether the code allows for a value that may only be a default."""
    kinds = {data_type(symbol.scope, value) for value in values}
    has_data = any(_data_type(facts, symbol, value) for value in values)
    if kinds.isdisjoint([None, _NONE]) or not has_data:
        return False
    # A conditional expression and a comprehension have their test after what it guards.
    around = [node for node in ancestors(facts, read) if isinstance(node, _TESTS_LAST)]
    for other in reads:
        if start(other) >= end([read, *around][-1]):
            break
        user = facts.ancestry.parent(other)
        if _is_check(user):
            return True
        while type(user) is ast.BoolOp and not contains(user, read):
            user = facts.ancestry.parent(user)
        if type(user) is ast.comprehension or (type(user) in _CHOICES and contains(user, read)):
            return True
    return False


def _is_check(node: Node) -> bool:
    match node:
        case ast.UnaryOp(op=ast.Not()) | ast.Assert():
            return True
        case ast.Compare(ops=[operator], comparators=[other]):
            return type(operator) in (ast.Is, ast.IsNot) or scalar(other) is None
    return type(node) is ast.Call and last_name(node.func) in TYPE_TESTS


def _values_at(facts: Facts, symbol: Symbol, reader: Scope, read: ast.Name) -> list[Binding]:
    """The bindings whose values a read can find; none if it may find something else."""
    is_only_parameter = len(symbol.all_bindings) == 1 and is_parameter(symbol)
    if is_only_parameter or symbol.scope.kind is COMPREHENSION:
        return symbol.bindings
    reach = facts.flow.reach(symbol, reader, read)
    if not reach or (reach.may_be_unbound and symbol.scope.kind is MODULE):
        return []
    bindings = reach.bindings + symbol.outside_bindings
    if any(binding.kind is BindingKind.AUGMENTED for binding in bindings):
        # `+=` keeps the kind of the value before it, which cannot have been a definition.
        earlier = [binding for binding in symbol.bindings if start(binding.node) < start(read)]
        bindings += [binding for binding in earlier if binding.kind not in DEFINING]
    return [binding for binding in bindings if binding.gives_value]
