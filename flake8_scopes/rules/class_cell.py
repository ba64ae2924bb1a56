"""The hidden cell through which `super()` and `__class__` find their class."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..facts import Facts
from ..meaning.names import qualified_name
from ..reports import Report, Rule
from ..symtable import BindingKind, Scope
from ..symtable.flags import CLASS, COMPREHENSION, FUNCTION, LAMBDA, MODULE
from ..syntax import FUNCTIONS, Node, positional, walk
from .wording import describe

_EXPLICIT = "write super(ClassName, self)"


@Rule(
    "SCO401", "class body binds __classcell__",
    why="""
        `__classcell__`, and from 3.12 `__classdictcell__`, are how the compiler hands a class's
        cells to `type.__new__`. A value of your own raises TypeError, or is silently overwritten
        when a method needs the cell. Deleting the name raises NameError, as the compiler only
        adds it after the body has run.
    """,
    faulty="""
        class Proxy:
            __classcell__ = None
    """,
    repaired="""
        class Proxy:
            _class_cell = None
    """,
)
def class_cell_bound(facts: Facts) -> Iterator[Report]:
    names = ["__classcell__"] + ["__classdictcell__"] * (facts.version >= (3, 12))
    for scope in facts.classes:
        for name in filter(scope.owns, names):
            bindings = [
                b for b in scope.symbol(name).bindings if b.kind is not BindingKind.ANNOTATION
            ]
            if not bindings:
                continue
            if not bindings[0].gives_value:
                effect = "it is only added after the body has run, so this raises NameError"
            elif bindings[-1].kind is BindingKind.DELETION:
                effect = "this value is never used"
            elif _needs_cell(facts, scope, name):
                effect = "the class needs that cell, so Python silently overwrites this value"
            else:
                effect = "creating the class raises TypeError unless this value is a cell"
            yield Report(
                scope, name, bindings[0].node,
                f"{name!r} is reserved for the compiler, and {effect}; remove or rename it",
            )


def _needs_cell(facts: Facts, scope: Scope, name: str) -> bool:
    if name == "__classcell__":
        return "__class__" in scope.cells
    if "__classdict__" in scope.cells or any(child.seen_class for child in scope.children):
        return True
    has_def = any(isinstance(node, FUNCTIONS) for node in walk(*scope.node.body))
    return has_def and facts.version >= (3, 14) and not facts.table.postponed_annotations


@Rule(
    "SCO403", "super() or __class__ cannot work here",
    why="""
        Zero-argument `super()` needs the cell of a class around it, and takes the first
        positional parameter of the running function as the instance. It fails outside a class, in
        a function without such a parameter, after `del self`, through an alias, in a generator
        expression, and on 3.11 in any comprehension. `__class__` only needs the cell.
    """,
    faulty="""
        class Phrase(list):
            def counts(self, words):
                return sum(super().count(word) for word in words)
    """,
    repaired="""
        class Phrase(list):
            def counts(self, words):
                count = super().count
                return sum(count(word) for word in words)
    """,
)
def unusable_super(facts: Facts) -> Iterator[Report]:
    aliases = _aliases_of_super(facts)
    for scope in facts.scopes:
        if "super" in scope.unproven or aliases:
            for name in filter(scope.unproven.__contains__, ("super", *aliases)):
                if name == "super" or scope.owner_of(name) is facts.module:
                    yield from _failing_calls(facts, scope, name)
        if "__class__" in scope.unproven and scope.owner_of("__class__") is facts.module:
            reads = scope.symbol("__class__").reads
            read = facts.meaning.probes.first_unprotected(scope, "__class__", reads)
            if read and not facts.meaning.namespaces.is_global("__class__"):
                yield Report(
                    scope, "__class__", read,
                    "'__class__' only exists in functions defined inside a class, so Python raises "
                    "NameError; name the class, or use type(self)",
                )


def _aliases_of_super(facts: Facts) -> list[str]:
    module = facts.module
    if "super" not in module.unproven:
        return []
    statements = map(facts.ancestry.parent, module.reads["super"])
    names = [
        target.id for statement in statements if type(statement) is ast.Assign
        for target in statement.targets if type(target) is ast.Name
    ]
    return [
        name for name in names if name != "super" and len(module.symbol(name).all_bindings) == 1
    ]


def _zero_argument_calls(facts: Facts, scope: Scope, name: str = "super") -> list[ast.Name]:
    if name not in scope.reads or (name == "super" and scope.find(name) is not None):
        return []
    calls = [(read, facts.ancestry.call_of(read)) for read in scope.symbol(name).reads]
    return [read for read, call in calls if call and not call.args and not call.keywords]


def _failing_calls(facts: Facts, scope: Scope, name: str) -> Iterator[Report]:
    frame = scope
    while facts.version >= (3, 12) and frame.is_eager_comprehension and frame.parent:
        frame = frame.parent
    problem = _frame_problem(frame, name)
    if not problem and not frame.deleted:
        return
    for read in _zero_argument_calls(facts, scope, name):
        if reason := problem or _deleted_instance(facts, frame, read):
            yield Report(scope, name, read, f"{name}() {reason}")


def _frame_problem(frame: Scope, name: str) -> str:
    if frame.kind is COMPREHENSION:
        return (
            f"takes the iterator of {describe(frame)} for the instance and raises TypeError; call "
            f"it before that expression, or {_EXPLICIT}"
        )
    if frame.kind in (MODULE, CLASS) or ("__class__" not in frame.free and name == "super"):
        return f"is not in a method, so it finds no class and raises RuntimeError; {_EXPLICIT}"
    if "__class__" not in frame.free:
        return "raises RuntimeError, as only the name 'super' creates a class cell; write super()"
    if frame.kind in (FUNCTION, LAMBDA) and not positional(frame.node.args):
        return (
            f"finds no first positional parameter in {describe(frame)} on line {frame.lineno} and "
            f"raises RuntimeError; add one, or {_EXPLICIT}"
        )
    return ""


def _deleted_instance(facts: Facts, frame: Scope, read: Node) -> str:
    instance = frame.symbol(frame.mangle(positional(frame.node.args)[0].arg))
    reach = instance.has(BindingKind.DELETION) and facts.flow.variable(instance).reach(read)
    if not reach or not reach.is_never_bound:
        return ""
    line = next(b.lineno for b in instance.bindings if b.kind is BindingKind.DELETION)
    return f"needs {instance.name!r}, which line {line} deletes, and raises RuntimeError; keep it"


@Rule(
    "SCO404", "class cell in a class that gets rebuilt",
    why="""
        `NamedTuple` and `dataclass(slots=True)` replace the class with a new one. A `NamedTuple`
        fails at creation if any method mentions `super` or `__class__`. Before 3.13.14 a slotted
        dataclass leaves the cell pointing at the discarded class, so zero-argument `super()`
        raises TypeError and `__class__` is the wrong class.
    """,
    faulty="""
        from typing import NamedTuple
        class Version(NamedTuple):
            major: int
            def __str__(self):
                return "v" + super().__repr__()
    """,
    repaired="""
        from typing import NamedTuple
        class Version(NamedTuple):
            major: int
            def __str__(self):
                return "v" + tuple.__repr__(self)
    """,
)
def class_cell_of_rebuilt_class(facts: Facts) -> Iterator[Report]:
    for class_ in facts.classes:
        if "__class__" not in class_.cells:
            continue
        bases = [qualified_name(class_.parent or class_, base) for base in class_.node.bases]
        is_tuple = "typing.NamedTuple" in bases
        if is_tuple or (facts.version < (3, 13, 14) and _is_slotted_dataclass(class_)):
            for scope in class_.subtree():
                if scope.free.get("__class__") is class_:
                    supers = scope.symbol("super").reads
                    supers = supers if is_tuple else _zero_argument_calls(facts, scope)
                    for read in supers + scope.symbol("__class__").reads:
                        message = _rebuilt(facts, class_, read.id, is_tuple)
                        yield Report(scope, read.id, read, message)


def _rebuilt(facts: Facts, class_: Scope, name: str, is_tuple: bool) -> str:
    where = f"{describe(class_)} on line {class_.lineno}"
    if is_tuple:
        error = "TypeError" if facts.version >= (3, 14) else "RuntimeError"
        return (
            f"{name!r} gives {where} a class cell, which NamedTuple drops, so creating the class "
            f"raises {error}; name the class instead, or move the method to a subclass"
        )
    if name == "super":
        effect, fix = "super() raises TypeError", f"super({class_.name}, self)"
    else:
        effect, fix = "'__class__' is the discarded one", class_.name
    return f"slots=True rebuilds {where}, so before Python 3.13.14 {effect}; write {fix}"


def _is_slotted_dataclass(class_: Scope) -> bool:
    return any(
        keyword.arg == "slots" and getattr(keyword.value, "value", None) is True
        for decorator in class_.node.decorator_list
        if type(decorator) is ast.Call
        and qualified_name(class_.outer, decorator.func) == "dataclasses.dataclass"
        for keyword in decorator.keywords
    )
