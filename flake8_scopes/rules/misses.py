"""The words for a path that misses a binding: what happens on it, and what to do about it."""

from __future__ import annotations

import ast

from ..facts import Facts
from ..meaning.blocks import always_leaves
from ..reports import Mark
from ..symtable import Scope
from ..symtable.flags import FUNCTION
from ..syntax import FOR_LOOPS, LOOPS, TRIES, Node, block_contains, contains, walk
from ..unbound import Event, Failure, Miss, shapes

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
_TESTING = (ast.If, ast.While, ast.IfExp, ast.BoolOp, ast.Assert)
_PASSING_ON = (ast.Return, ast.Yield, ast.Assign, ast.AnnAssign, ast.Tuple, ast.List, ast.Dict)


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
    cause, label = _CAUSES[miss.shape]
    if miss.shape in (shapes.IN_HANDLER, shapes.IN_FINALLY) and supplier:
        return cause, {"miss": Mark(supplier.node, label, name)}
    is_clause = miss.shape in (shapes.BRANCH, shapes.HANDLER_FALLS)
    return cause, {"miss": Mark(miss.clause if is_clause else miss.statement, label), **bound}


def _is_opposite(failure: Failure) -> bool:
    is_in_try = failure.miss and isinstance(failure.miss.statement, TRIES)
    return failure.shape is shapes.OPPOSITE and not is_in_try


def advice_for(facts: Facts, scope: Scope, failure: Failure) -> str:
    miss = failure.miss
    if failure.deletion:
        is_handler = type(failure.deletion) is ast.ExceptHandler
        return "give the exception another name" if is_handler else "delete it later"
    if _is_opposite(failure):
        return "bind it here too, or check the name"
    if failure.shape is shapes.LATER_READ:
        return "bind it on that path too, or test for that here"
    if miss is None or (contains(miss.statement, failure.read) and miss.shape is shapes.BRANCH):
        return "give it a value before the loop" if failure.supplier else "bind it on every path"
    if isinstance(miss.statement, TRIES):
        return _advice_in_try(facts, scope, failure, miss)
    if _tolerates_none(facts, failure.read):
        where = "in that branch" if miss.shape is shapes.BRANCH else "before that"
        return f"give it a default {where}"
    if isinstance(miss.statement, LOOPS):
        has_break = miss.shape is shapes.SEARCH and _breaks_on_finding(facts, failure, miss)
        return "add an 'else' to the loop that raises" if has_break else "handle that case first"
    if miss.shape is shapes.CHAIN or miss.shape is shapes.OPEN_CHAIN:
        catch_all = "'case _'" if type(miss.statement) is ast.Match else "'else'"
        return f"add a final {catch_all} that binds it or raises"
    if miss.shape is shapes.BRANCH:
        return "bind it there too, or raise"
    if miss.shape is shapes.SUPPRESSED:
        return "move this use into the 'with'"
    return "bind it in an 'else', or guard this use" if (
        miss.shape is shapes.LONE_IF
    ) else "bind it in a statement of its own"


def _advice_in_try(facts: Facts, scope: Scope, failure: Failure, miss: Miss) -> str:
    statement, supplier = miss.statement, failure.supplier
    if miss.shape is shapes.HANDLER_FALLS and not block_contains(statement.finalbody, failure.read):
        ways = ["'raise'"] + ["'return'"] * (scope.kind is FUNCTION)
        if _is_in_loop(facts, scope, statement):
            ways[1:] = ["'continue'"]
        return f"end the handler with {' or '.join(ways)}"
    if miss.shape is shapes.NO_EXCEPTION:
        return "bind it in an 'else' too"
    is_first = supplier is not None and supplier.owner is statement.body[0]
    if is_first and miss.shape is shapes.IN_FINALLY and not statement.handlers:
        return "move that above the 'try'"
    if _tolerates_none(facts, failure.read):
        return "give it a default above the 'try'"
    if miss.shape is shapes.IN_HANDLER:
        return "do without it in the handler"
    return "set it to None above the 'try', and test it here"


def _is_in_loop(facts: Facts, scope: Scope, statement: Node) -> bool:
    for child, parent in facts.ancestry.climb(statement):
        if parent is scope.node:
            break
        if isinstance(parent, LOOPS) and block_contains(parent.body, child):
            return True
    return False


def _breaks_on_finding(facts: Facts, failure: Failure, miss: Miss) -> bool:
    loop = miss.statement
    if not isinstance(loop, FOR_LOOPS) or loop.orelse or not failure.supplier:
        return False
    holder = facts.ancestry.parent(facts.ancestry.statement_of(failure.supplier.node))
    is_direct = type(holder) is ast.If and facts.ancestry.parent(holder) is loop
    return is_direct and always_leaves(holder.body, [ast.Break])


def _tolerates_none(facts: Facts, read: ast.Name) -> bool:
    """Whether a default would serve the read, and not merely move the crash."""
    parent = facts.ancestry.parent(read)
    if type(parent) is ast.Compare:
        return type(parent.ops[0]) in (ast.Is, ast.IsNot, ast.Eq, ast.NotEq)
    if type(parent) is ast.UnaryOp:
        return type(parent.op) is ast.Not
    return isinstance(parent, (*_TESTING, *_PASSING_ON)) or type(parent) is ast.FormattedValue
