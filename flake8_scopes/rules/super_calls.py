"""Calls of `super()` without arguments that find no class, or no instance."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..facts import Facts
from ..known_classes import SOURCE_READERS
from ..meaning.expected import depends_on_version, expects
from ..meaning.names import qualified_name
from ..reports import Report
from ..symtable import BindingKind, Scope, Symbol
from ..symtable.flags import CLASS, COMPREHENSION, FUNCTION, LAMBDA, MODULE
from ..syntax import last_name, positional
from .owners import class_path, member_around, receiver_for
from .wording import describe, mark_of


def zero_argument_calls(facts: Facts, scope: Scope, name: str = "super") -> list[ast.Name]:
    if name not in scope.reads or (name == "super" and scope.find(name) is not None):
        return []
    calls = [(read, facts.ancestry.call_of(read)) for read in scope.symbol(name).reads]
    return [read for read, call in calls if call and not call.args and not call.keywords]


def failing_calls(facts: Facts, scope: Scope, name: str) -> Iterator[Report]:
    """`name` is `super`, or an alias of it."""
    frame = scope
    while facts.version >= (3, 12) and frame.is_eager_comprehension:
        frame = frame.outer
    if frame.kind is FUNCTION or frame.kind is LAMBDA:
        arguments = frame.node.args
        if "__class__" in frame.free and (arguments.args or arguments.posonlyargs):
            if frame.deleted:
                yield from _after_deletion(facts, scope, frame, name)
            return
    elif frame.kind not in (MODULE, CLASS, COMPREHENSION):
        return
    for read in zero_argument_calls(facts, scope, name):
        cause, error, advice = _failure(scope, frame, name)
        if expects(facts.ancestry, read, error) or not is_meant_to_run(facts, scope):
            continue
        if frame.is_eager_comprehension and depends_on_version(facts.ancestry, read):
            continue
        if facts.meaning.runtime.is_evaluated(scope, read):
            yield Report(scope, name, read, f"{cause}, so {name}() raises {error}", advice)
            return


def _failure(scope: Scope, frame: Scope, name: str) -> tuple[str, str, str]:
    """The cause, the exception and the advice."""
    if frame.kind in (MODULE, CLASS) or not member_around(frame):
        advice = "name the base class" if frame.kind is CLASS else "pass the class and the instance"
        return "this is not in a method", "RuntimeError", advice
    if "__class__" not in frame.free:
        advice = "write 'super()'" if name != "super" else "pass the class and the instance"
        return f"{describe(frame)} has no '__class__'", "RuntimeError", advice
    if frame.kind is COMPREHENSION:
        when = "before Python 3.12 " if frame.is_eager_comprehension else ""
        return f"{when}{describe(frame)} hides the instance", "TypeError", explicit_super(scope)
    if frame.outer.kind is not CLASS:
        advice = explicit_super(scope)
    elif "staticmethod" in map(last_name, getattr(frame.node, "decorator_list", ())):
        advice = "make it a classmethod"
    else:
        advice = "add 'self'"
    return f"{describe(frame)} has no positional parameter", "RuntimeError", advice


def explicit_super(reader: Scope, has_cell: bool = True) -> str:
    """Advice to give `super` its arguments."""
    method = member_around(reader)
    receiver = method and receiver_for(method, reader)
    class_ = method and (class_path(method.outer, reader) or "__class__" * has_cell)
    if receiver and class_:
        return f"write 'super({class_}, {receiver})'"
    return "pass the class and the instance"


def _after_deletion(facts: Facts, scope: Scope, frame: Scope, name: str) -> Iterator[Report]:
    instance = frame.symbol(frame.mangle(positional(frame.node.args)[0].arg))
    deletions = [binding for binding in instance.bindings if binding.kind is BindingKind.DELETION]
    for read in zero_argument_calls(facts, scope, name) if deletions else ():
        reach = facts.flow.variable(instance).reach(read)
        if reach and reach.is_never_bound and not expects(facts.ancestry, read, "RuntimeError"):
            yield Report(
                scope, name, read,
                f"$deletion deletes {deletions[0].name!r}, so {name}() raises RuntimeError",
                "delete it later", places={"deletion": mark_of(deletions[0], "deleted here")},
            )


def is_meant_to_run(facts: Facts, scope: Scope) -> bool:
    """False within a function whose text or code is taken, to be pasted into a class."""
    return not any(
        facts.once(_is_taken_apart, outer.outer.symbol(outer.outer.mangle(outer.name)))
        for outer in scope.outwards() if outer.kind is FUNCTION
    )


def _is_taken_apart(facts: Facts, function: Symbol) -> bool:
    for reader in function.readers:
        for user in map(facts.ancestry.parent, reader.reads[function.name]):
            if type(user) is ast.Call and qualified_name(reader, user.func) in SOURCE_READERS:
                return True
            if last_name(user) == "__code__":
                return True
    return False
