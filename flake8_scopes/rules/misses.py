"""The words for a path that misses a binding: what happens on it, and what to do about it."""

from __future__ import annotations

import ast
from itertools import takewhile

from ..facts import Facts
from ..meaning.blocks import always_leaves
from ..reports import Mark
from ..symtable import Binding, Symbol
from ..symtable.flags import FUNCTION
from ..syntax import LOOPS, TRIES, Node, block_at, block_contains, contains, start, walk
from ..unbound import Event, Failure, Miss, shapes
from ..unbound.shapes import Shape
from .defaults import is_tested, tolerates_none

_SAMPLE = 5
_LABELS = {
    Event.TRUE: "the test is true",
    Event.FALSE: "the test is false",
    Event.ARM: "this branch is taken",
    Event.RAISES: "this raises",
    Event.HANDLED: "this handler runs",
    Event.JUMPS: "this jumps ahead",
    Event.NO_PASS: "the loop never runs",
    Event.LOOP_ENDS: "the loop runs out",
    Event.SKIPPED: "this binding is skipped",
    Event.DELETES: "this deletes it",
}
# When the path is taken, and what happens at `$miss`.
_CAUSES = {
    shapes.LONE_IF: ("if the test on $miss is false", "the test is false"),
    shapes.BRANCH: ("after the branch on $miss", "this branch does not bind it"),
    shapes.OPEN_CHAIN: ("if no test from $miss on is true", "no branch is taken"),
    shapes.CHAIN: ("if no case from $miss on applies", "no branch is taken"),
    shapes.SKIPPED_WALRUS: ("if $miss skips its ':='", "this stops early"),
    shapes.SEARCH: ("if no pass of the loop on $miss binds it", "no pass binds it"),
    shapes.SKIPPED_ELSE: ("if the loop on $miss breaks", "'break' skips its 'else'"),
    shapes.EMPTY_LOOP: ("if the loop on $miss never runs", "the loop never runs"),
    shapes.HANDLER_FALLS: ("after the handler on $miss", "this handler goes on"),
    shapes.SUPPRESSED: ("if $miss suppresses an exception", "this suppresses an exception"),
    shapes.IN_HANDLER: ("if the 'try' fails before $miss binds it", "this binding is skipped"),
    shapes.IN_FINALLY: ("if the 'try' ends before $miss binds it", "this binding is skipped"),
    shapes.NO_EXCEPTION: ("if the 'try' on $miss succeeds", "only a handler binds it"),
}


def path_of(failure: Failure) -> list[Mark]:
    name = failure.read.id
    marks = []
    for event in failure.events:
        label = _LABELS[event.kind]
        if event.kind == Event.RAISES and ast.Call in map(type, walk(event.node)):
            label = "this raises" if type(event.node) is ast.Raise else "this call raises"
        elif type(event.node) is ast.ExceptHandler and event.kind == Event.DELETES:
            label = "the end of this handler deletes it"
        names_it = event.kind in (Event.SKIPPED, Event.DELETES)
        marks.append(Mark(event.node, label, name if names_it else None))
    return [*marks, Mark(failure.read, f"{name!r} has no value here", name)]


def cause_of(failure: Failure) -> tuple[str, dict[str, Mark]]:
    """The words that follow "is unbound", and the places that they mention."""
    name, miss, supplier = failure.read.id, failure.miss, failure.supplier
    bound = {"bound": Mark(supplier.node, "bound here", name)} if supplier else {}
    if failure.deletion:
        deleted = Mark(failure.deletion, "deleted here", name)
        return "once $deleted has deleted it", {"deleted": deleted}
    if _is_opposite(failure) and supplier:
        return "here, as $bound binds it only in another branch", bound
    if miss is None or (contains(miss.statement, failure.read) and miss.shape is shapes.BRANCH):
        return ("until $bound binds it", bound) if supplier else ("on some path", {})
    shape = _shape_of(miss, failure.read)
    cause, label = _CAUSES[shape]
    if shape in (shapes.IN_HANDLER, shapes.IN_FINALLY) and supplier:
        return cause, {"miss": Mark(supplier.node, label, name)}
    is_clause = miss.shape in (shapes.BRANCH, shapes.HANDLER_FALLS)
    return cause, {"miss": Mark(miss.clause if is_clause else miss.statement, label), **bound}


def _shape_of(miss: Miss, read: ast.Name) -> Shape:
    """`finally` runs however a handler ends, so the handler is not to blame for its reads."""
    if miss.shape is shapes.HANDLER_FALLS and block_contains(miss.statement.finalbody, read):
        return shapes.IN_FINALLY
    return miss.shape


def _is_opposite(failure: Failure) -> bool:
    is_in_try = failure.miss and isinstance(failure.miss.statement, TRIES)
    return failure.shape is shapes.OPPOSITE and not is_in_try


def deletion_advice(failure: Failure) -> str:
    if type(failure.deletion) is ast.ExceptHandler:
        return "give the exception another name"
    return "delete it only once" if type(failure.read.ctx) is ast.Del else "delete it later"


def advice_for(facts: Facts, symbol: Symbol, failure: Failure) -> str:
    miss = failure.miss
    if failure.deletion:
        return deletion_advice(failure)
    if _is_opposite(failure):
        return "bind it here too, or check the name"
    if failure.shape is shapes.LATER_READ:
        return "bind it on that path too, or test for that here"
    if miss is None or (contains(miss.statement, failure.read) and miss.shape is shapes.BRANCH):
        return "give it a value before the loop" if failure.supplier else "bind it on every path"
    if isinstance(miss.statement, TRIES):
        return _advice_in_try(facts, symbol, failure, miss)
    if _may_be_bound_above(facts, symbol, failure.read, miss.statement):
        if tolerates_none(facts, symbol, failure.read):
            return "give it a default above its first binding"
        return "set it to None above its first binding, and test it here"
    if miss.shape is shapes.CHAIN or miss.shape is shapes.OPEN_CHAIN:
        catch_all = "'case _'" if type(miss.statement) is ast.Match else "'else'"
        return f"add a final {catch_all} that binds it or raises"
    if tolerates_none(facts, symbol, failure.read):
        where = "in that branch" if miss.shape is shapes.BRANCH else "before that"
        return f"give it a default {where}"
    if miss.shape is shapes.SKIPPED_ELSE:
        return "bind it before the 'break' too"
    if miss.shape is shapes.SEARCH or miss.shape is shapes.EMPTY_LOOP:
        return _advice_for_loop(facts, failure, miss.statement)
    return {
        shapes.BRANCH: "bind it there too, or raise",
        shapes.SUPPRESSED: "move this use into the 'with'",
        shapes.LONE_IF: "bind it in an 'else', or guard this use",
    }.get(miss.shape, "bind it in a statement of its own")


def _may_be_bound_above(facts: Facts, symbol: Symbol, read: ast.Name, statement: Node) -> bool:
    """Whether a new binding at a statement could replace a value that the read gets today."""
    earlier = [each.node for each in symbol.bindings if start(each.node) < start(statement)]
    return any(facts.flow.variable(symbol).can_reach(node, read) for node in earlier[-_SAMPLE:])


def _advice_for_loop(facts: Facts, failure: Failure, loop: Node) -> str:
    if not _breaks_on_finding(facts, failure, loop):
        return "set it to None before the loop, and test it here"
    if loop.orelse:
        return "bind it in the loop's 'else', or raise there"
    return "give the loop an 'else' that raises"


def _breaks_on_finding(facts: Facts, failure: Failure, loop: Node) -> bool:
    """Whether the loop runs out only if no pass has bound it, and the read comes after the loop."""
    if not isinstance(loop, LOOPS) or not failure.supplier or contains(loop, failure.read):
        return False
    holder = facts.ancestry.parent(facts.ancestry.statement_of(failure.supplier.node))
    if type(holder) not in (ast.If, ast.Try) or facts.ancestry.parent(holder) is not loop:
        return False
    block = block_at(holder, start(failure.supplier.node))[1]
    if type(holder) is ast.Try and block is holder.body:
        block = holder.orelse or block
    return always_leaves(block, [ast.Break])


def _advice_in_try(facts: Facts, symbol: Symbol, failure: Failure, miss: Miss) -> str:
    statement, shape = miss.statement, _shape_of(miss, failure.read)
    if shape is shapes.HANDLER_FALLS:
        return _advice_for_handler(facts, symbol, failure, miss)
    if any(clause.type and contains(clause.type, failure.read) for clause in statement.handlers):
        return "move that above the 'try', or into one of its own"
    if shape is shapes.NO_EXCEPTION:
        return f"bind it in {'the' if statement.orelse else 'an'} 'else' too"
    if shape is shapes.IN_FINALLY and _can_leave_try(failure.supplier, statement):
        return "move that above the 'try'"
    if tolerates_none(facts, symbol, failure.read):
        return "give it a default above the 'try'"
    if shape is shapes.IN_HANDLER:
        return "do without it in the handler"
    return "set it to None above the 'try', and test it here"


def _can_leave_try(supplier: Binding | None, statement: Node) -> bool:
    """Whether it is a simple statement that comes first, and that no handler is there for."""
    is_first = supplier is not None and supplier.owner is statement.body[0]
    return is_first and not hasattr(statement.body[0], "body") and not statement.handlers


def _advice_for_handler(facts: Facts, symbol: Symbol, failure: Failure, miss: Miss) -> str:
    scope, statement, handler = symbol.scope, miss.statement, miss.clause
    climb = facts.ancestry.climb(statement)
    around = list(takewhile(lambda pair: pair[1] is not scope.node, climb))
    loops = [
        loop for child, loop in around
        if isinstance(loop, LOOPS) and block_contains(loop.body, child)
    ]
    if always_leaves(handler.body, [ast.Break]):
        return "raise instead of 'break', or bind it first"
    if loops and not contains(loops[0], failure.read):  # the handler goes on to the next attempt
        return _advice_for_loop(facts, failure, loops[0])
    if failure.supplier and failure.supplier.imported and scope.kind is not FUNCTION:
        return "bind a fallback in the handler, or raise"
    if symbol.bindings_in(handler):
        return "bind it on every way through the handler"
    if is_tested(facts, failure.read):
        return "give it a default in the handler, or raise"
    if _means_to_go_on(handler):
        if tolerates_none(facts, symbol, failure.read):
            return "give it a default in the handler"
        return "bind it in the handler too, or skip this use after a failure"
    # `except*` allows no jump, and one out of `finally` would swallow an exception.
    can_jump = type(statement) is ast.Try and not any(
        child in getattr(parent, "finalbody", ()) for child, parent in around
    )
    jump = "continue" if loops else "return" * (scope.kind is FUNCTION)
    return "end the handler with 'raise'" + f" or '{jump}'" * bool(can_jump and jump)


def _means_to_go_on(handler: ast.ExceptHandler) -> bool:
    """Whether it ignores the failure, or leaves a value for later code."""
    last = handler.body[-1]
    return (type(last) is ast.Pass and len(handler.body) == 1) or type(last) is ast.Assign
