"""Variables that no longer hold what a later line expects."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Iterator

from ..facts import Facts
from ..findings import Report, Rule
from ..flow.analysis import runs_with
from ..symtable import Binding, BindingKind, Scope, Symbol
from ..symtable.flags import CLASS, COMPREHENSION, MODULE
from ..syntax import FOR_LOOPS, Node, block_contains, contains, end, start, walk
from .outer import hidden_variable
from .values import describe_type, literal_type
from .wording import keyword_of

_MAX_TRIES = 20  # inner targets of one name
_TARGETS = (BindingKind.LOOP, BindingKind.WITH)
_CALLABLES = (BindingKind.IMPORT, BindingKind.FUNCTION, BindingKind.CLASS)


@Rule(
    "SCO202", "inner target overwrites a loop variable",
    why="""
        `for` and `with` have no scope of their own, so an inner target replaces the variable of
        the loop around it. Reported when the outer body then reads the variable and can get the
        inner value.
    """,
    faulty="""
        def row_totals(grid):
            totals = {}
            for index, row in enumerate(grid):
                total = 0
                for index in range(len(row)):
                    total += row[index]
                totals[index] = total
            return totals
    """,
    repaired="""
        def row_totals(grid):
            totals = {}
            for index, row in enumerate(grid):
                total = 0
                for column in range(len(row)):
                    total += row[column]
                totals[index] = total
            return totals
    """,
)
def loop_variable_overwritten(facts: Facts) -> Iterator[Report]:
    tries: Counter[Symbol] = Counter()
    for scope, statement, regions in facts.table.inner_targets:
        for target in _target_names(statement):
            name = scope.mangle(target.id)
            if name == "_" or len(scope.writes[name]) == 1 or not scope.owns(name):
                continue
            loops = [loop for loop in regions if any(t.id == target.id for t in _target_names(loop))]
            symbol = scope.symbol(name)
            tries[symbol] += bool(loops)
            if not loops or tries[symbol] > _MAX_TRIES:
                continue
            if read := _read_after(facts, symbol, target, statement, regions[regions.index(loops[-1]):]):
                yield Report(
                    scope, target.id, target,
                    f"this '{keyword_of(statement)}' overwrites {target.id!r} of the loop on line "
                    f"{loops[-1].lineno}, so line {read.lineno} reads the inner value; rename it, "
                    f"say to {scope.fresh_name(target.id)!r}",
                )


def _target_names(statement: Node) -> list[ast.Name]:
    targets: list[Node]
    if isinstance(statement, FOR_LOOPS):
        targets = [statement.target]
    else:
        targets = [item.optional_vars for item in getattr(statement, "items", ()) if item.optional_vars]
    if len(targets) == 1 and type(targets[0]) is ast.Name:
        return targets
    return [node for node in walk(*targets) if type(node) is ast.Name and type(node.ctx) is ast.Store]


def _read_after(facts: Facts, symbol: Symbol, target: Node, inner: Node, regions: tuple[Node, ...]) -> Node | None:
    """A read in the body of the first region, outside `inner`, that can see what `target` bound."""
    loop, *between = regions  # a loop among them leads back to earlier lines
    for read in facts.flow.reads_within(symbol, loop.body, after=inner):
        may_follow = start(read) >= end(inner) or any(contains(outer, read) for outer in between)
        if may_follow and not contains(inner, read) and type(read.ctx) is not ast.Del:
            reach = facts.flow.variable(symbol).reach(read)
            if reach and reach.includes(target):
                return read
    return None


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
    for symbol in _rebound_callables(facts):
        if not any(map(_is_uncallable, symbol.all_bindings)):
            continue
        hidden = _hidden_callable(facts, symbol)
        for reader in symbol.readers if hidden else ():
            for read in reader.symbol(symbol.name).reads:
                if facts.ancestry.call_of(read) and (value := _uncallable(facts, symbol, reader, read)):
                    kind = literal_type(value)
                    yield Report(
                        reader, read.id, read,
                        f"{read.id!r} is {describe_type(kind) if kind else 'a throwaway value'} from "
                        f"line {value.lineno} and hides {hidden}, so this call raises TypeError; "
                        f"rename that variable, say to {symbol.scope.fresh_name(read.id)!r}",
                        binding_scope=symbol.scope,
                    )
                    break


def _rebound_callables(facts: Facts) -> Iterator[Symbol]:
    yield from facts.hiders
    module = facts.module
    yield from map(module.symbol, facts.builtins.intersection(module.writes))
    if "_" in module.writes:
        yield module.symbol("_")
    for scope in facts.scopes:
        if scope.definitions and scope.kind is not CLASS:
            writes = scope.writes
            for name in {name: None for name in scope.definitions if len(writes[name]) > 1}:
                if scope.owns(name) and any(type(node) is ast.Name for node, _ in writes[name]):
                    yield scope.symbol(name)


def _is_uncallable(binding: Binding) -> bool:
    if type(binding.node) is not ast.Name:
        return False
    if binding.node.id == "_" and (binding.is_unpacked or binding.kind in _TARGETS):
        return True
    return literal_type(binding) is not None


def _hidden_callable(facts: Facts, symbol: Symbol) -> str:
    outer = hidden_variable(facts, symbol)
    for binding in symbol.bindings + (outer.all_bindings if outer else []):
        if binding.kind in _CALLABLES:
            return f"the {binding.kind.value} on line {binding.lineno}"
    first = (outer or symbol).all_bindings[0]
    if symbol.name == "_" and (outer or symbol).scope.kind is MODULE and not _is_uncallable(first):
        return f"the function on line {first.lineno}"
    return "the builtin" if symbol.name in facts.builtins else ""


def _uncallable(facts: Facts, symbol: Symbol, reader: Scope, read: Node) -> Binding | None:
    """One of the values that reach a read, if none of them can be called."""
    reach = facts.flow.reach(symbol, reader, read)
    if not reach or (reach.may_be_unbound and symbol.scope.kind is MODULE):
        return None
    bindings = reach.bindings + symbol.all_bindings[len(symbol.bindings):]
    if any(binding.kind is BindingKind.AUGMENTED for binding in bindings):
        # `+=` keeps the kind of the value before it, which is one of those written earlier.
        earlier = [binding for binding in symbol.bindings if start(binding.node) < start(read)]
        bindings += earlier[-1:] if len(earlier) < 2 else _since_last_definition(earlier)
    values = [binding for binding in bindings if binding.gives_value]
    if symbol.scope.kind is MODULE and facts.flow.has_open_namespace(symbol.scope):
        return None
    return values[0] if values and all(map(_is_uncallable, values)) else None


def _since_last_definition(bindings: list[Binding]) -> list[Binding]:
    definitions = [index for index, binding in enumerate(bindings) if binding.kind in _CALLABLES]
    return bindings[definitions[-1] + 1:] if definitions else bindings


@Rule(
    "SCO906", "finished loop's variable read in a later loop",
    why="""
        The later loop leaves its own variable unused and reads that of an earlier loop, which
        stays at its last value: the mark of a loop that was copied and only partly renamed.
    """,
    faulty="""
        def report(users):
            for user in ("root", "admin"):
                print(user)
            for guest in users:
                print(user)
    """,
    repaired="""
        def report(users):
            for user in ("root", "admin"):
                print(user)
            for guest in users:
                print(guest)
    """,
)
def stale_loop_variable(facts: Facts) -> Iterator[Report]:
    for scope in facts.scopes:
        for name in sorted(scope.unproven.union(scope.doubted, scope.assumed).intersection(scope.writes)):
            symbol = scope.symbol(name)
            if scope.owns(name) and symbol.has(BindingKind.LOOP):
                yield from _stale_reads(facts, symbol)


def _stale_reads(facts: Facts, symbol: Symbol) -> Iterator[Report]:
    for read in sorted(facts.flow.reads_in_place(symbol), key=start):
        reach = facts.flow.variable(symbol).reach(read)
        if not reach or not reach.bindings or any(b.kind is not BindingKind.LOOP for b in reach.bindings):
            continue
        finished = reach.bindings[-1].owner
        if end(finished) > start(read) or any(type(node) is ast.Break for node in walk(finished)):
            continue
        for _, loop in facts.ancestry.climb(read):
            if loop is symbol.scope.node or (isinstance(loop, ast.stmt) and contains(loop, finished)):
                break
            if unused := _unused_target(facts, symbol.scope, loop, read):
                yield Report(
                    symbol.scope, read.id, read,
                    f"{read.id!r} still has its last value from the loop on line {finished.lineno}, "
                    f"while this loop never uses {unused!r}; write {unused!r} if that was meant",
                )
                return


def _unused_target(facts: Facts, scope: Scope, loop: Node, read: Node) -> str:
    """A variable of the loop or comprehension around `read`, if it uses none of them."""
    if isinstance(loop, FOR_LOOPS) and block_contains(loop.body, read):
        names = [target.id for target in _target_names(loop)]
        used = {node.id for statement in loop.body for node in ast.walk(statement) if type(node) is ast.Name}
    elif hasattr(loop, "generators") and not contains(loop.generators[0].iter, read):
        inner = next((s for s in scope.subtree() if s.node is loop and s.kind is COMPREHENSION), scope)
        names = list(inner.writes) if runs_with(inner, scope) else []
        used = {*inner.reads, *inner.cells}
    else:
        return ""
    is_unused = used.isdisjoint(names)
    return next((name for name in names if is_unused and not name.startswith("_")), "")
