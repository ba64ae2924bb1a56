"""Reads of `super` and `__class__` that find no class, the wrong class, or no instance."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..facts import Facts
from ..known.classes import IMPLICIT_CLASS_METHODS, SOURCE_READERS
from ..meaning.names import qualified_name
from ..meaning.probes import expects
from ..reports import Mark, Report
from ..symtable import BindingKind, Scope, Symbol
from ..symtable.flags import CLASS, COMPREHENSION, FUNCTION, LAMBDA, MODULE
from ..syntax import last_name, positional
from .owners import class_path, member_around, receiver_for
from .wording import describe, mark_of


def failing_reads(facts: Facts, scope: Scope, name: str) -> Iterator[Report]:
    """`name` is `__class__`, `super` or an alias of `super`."""
    if name != "super" and scope.owner_of(name) is not facts.module:
        return
    if name != "__class__":
        yield from _failing_calls(facts, scope, name)
    elif read := facts.meaning.probes.first_unprotected(scope, name, scope.symbol(name).reads):
        if not facts.meaning.namespaces.is_global(name) and _is_meant_to_run(facts, scope):
            yield Report(
                scope, name, read,
                "'__class__' only exists in the functions of a class, so this raises NameError",
                "use the class once its body has run" if scope.kind is CLASS else "name the class",
            )


def _zero_argument_calls(facts: Facts, scope: Scope, name: str = "super") -> list[ast.Name]:
    if name not in scope.reads or (name == "super" and scope.find(name) is not None):
        return []
    calls = [(read, facts.ancestry.call_of(read)) for read in scope.symbol(name).reads]
    return [read for read, call in calls if call and not call.args and not call.keywords]


def _failing_calls(facts: Facts, scope: Scope, name: str) -> Iterator[Report]:
    frame = scope
    while facts.version >= (3, 12) and frame.is_eager_comprehension:
        frame = frame.outer
    if frame.kind is FUNCTION or frame.kind is LAMBDA:
        if "__class__" in frame.free and positional(frame.node.args):
            yield from _after_deletion(facts, scope, frame, name)
            return
    elif frame.kind not in (MODULE, CLASS, COMPREHENSION):
        return
    for read in _zero_argument_calls(facts, scope, name):
        cause, error, advice = _failure(scope, frame, name)
        if expects(facts.ancestry, read, [error]) or not _is_meant_to_run(facts, scope):
            continue
        if frame.is_eager_comprehension and facts.meaning.runtime.depends_on_version(read):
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
        return f"{when}{describe(frame)} hides the instance", "TypeError", _explicit_super(scope)
    cause = f"{describe(frame)} has no positional parameter"
    decorators = set(map(last_name, getattr(frame.node, "decorator_list", ())))
    if frame.outer.kind is not CLASS:
        return cause, "RuntimeError", _explicit_super(scope)
    if "staticmethod" in decorators:
        return cause, "RuntimeError", "make it a classmethod that takes 'cls'"
    takes_class = "classmethod" in decorators or frame.name in IMPLICIT_CLASS_METHODS
    receiver = "cls" if takes_class else "self"
    if not frame.node.args.vararg:
        cause = f"{describe(frame)} takes no {receiver!r} (TypeError if called as a method)"
    return cause, "RuntimeError", f"add {receiver!r}"


def _explicit_super(reader: Scope, has_cell: bool = True) -> str:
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
    for read in _zero_argument_calls(facts, scope, name) if deletions else ():
        reach = facts.flow.variable(instance).reach(read)
        if reach and reach.is_never_bound and not expects(facts.ancestry, read, ["RuntimeError"]):
            yield Report(
                scope, name, read,
                f"$deletion deletes {deletions[0].name!r}, so {name}() raises RuntimeError",
                "delete it later", places={"deletion": mark_of(deletions[0], "deleted here")},
            )


def _is_meant_to_run(facts: Facts, scope: Scope) -> bool:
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


def _users_of_cell(class_: Scope) -> list[Scope]:
    return [scope for scope in class_.subtree() if scope.free.get("__class__") is class_]


def in_named_tuple(facts: Facts, class_: Scope) -> Iterator[Report]:
    error = "TypeError" if facts.version >= (3, 14) else "RuntimeError"
    for scope in _users_of_cell(class_):
        for read in scope.symbol("super").reads + scope.symbol("__class__").reads:
            yield Report(
                scope, read.id, read,
                f"any {read.id!r} in a NamedTuple raises {error} when the class on $class is made",
                "call tuple's method directly" if read.id == "super" else _name_of(class_, scope),
                places={"class": Mark(class_.node, "the NamedTuple", class_.name)},
            )


def in_slotted_dataclass(facts: Facts, class_: Scope) -> Iterator[Report]:
    for scope in _users_of_cell(class_):
        uses = [
            (read, "super() raises TypeError", _explicit_super(scope, has_cell=False))
            for read in _zero_argument_calls(facts, scope)
        ]
        uses += [
            (read, "'__class__' is the old one", _name_of(class_, scope))
            for read in scope.symbol("__class__").reads
            if last_name(facts.ancestry.parent(read)) not in ("__name__", "__qualname__")
        ]
        for read, effect, advice in uses:
            yield Report(
                scope, read.id, read,
                f"slots=True replaces the class on $class, so before Python 3.13.14 {effect}",
                advice, places={"class": Mark(class_.node, "the dataclass", class_.name)},
            )


def _name_of(class_: Scope, reader: Scope) -> str:
    path = class_path(class_, reader)
    return f"write '{path}'" if path else "name the class"
