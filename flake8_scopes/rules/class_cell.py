"""The hidden cell through which `super()` and `__class__` find their class."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..facts import Facts
from ..known_classes import CELL_TYPE, DATACLASS, NAMED_TUPLE
from ..meaning.names import qualified_name
from ..reports import Mark, Report, Rule
from ..symtable import Binding, BindingKind, Scope
from ..symtable.flags import CLASS
from ..syntax import FUNCTIONS, last_name, walk
from .owners import class_path
from .super_calls import explicit_super, failing_calls, is_meant_to_run, zero_argument_calls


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
    names = ["__classcell__"] + ["__classdictcell__"] * (facts.table.newest_version >= (3, 12))
    for name in names:
        for scope in facts.classes:
            if name in scope.writes and scope.owns(name):
                bindings = scope.symbol(name).bindings
                bindings = [b for b in bindings if b.kind is not BindingKind.ANNOTATION]
                if bindings and (effect := _effect(facts, scope, name, bindings)):
                    yield Report(
                        scope, name, bindings[0].node,
                        f"{name!r} belongs to the compiler, {effect}", "remove or rename it",
                    )


def _effect(facts: Facts, scope: Scope, name: str, bindings: list[Binding]) -> str:
    if not bindings[0].gives_value:
        return "which only adds it after the body, so this raises NameError"
    if bindings[-1].kind is BindingKind.DELETION:
        return "and this value is never used"
    if _needs_cell(facts, scope, name):
        return "which silently overwrites this value"
    match bindings[-1].value:
        case ast.Call(func=maker) if qualified_name(scope, maker) == CELL_TYPE:
            return ""
        case ast.Subscript(value=cells) if last_name(cells) == "__closure__":
            return ""
    return "and any value but a cell raises TypeError"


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
                    yield from failing_calls(facts, scope, name)
        if "__class__" in scope.unproven and scope.owner_of("__class__") is facts.module:
            reads = scope.symbol("__class__").reads
            read = facts.meaning.probes.first_unprotected(scope, "__class__", reads)
            if read and not facts.meaning.namespaces.is_global("__class__"):
                if is_meant_to_run(facts, scope):
                    yield Report(
                        scope, "__class__", read,
                        "'__class__' only exists in the functions of a class, so this raises "
                        "NameError", _in_place_of_cell(scope),
                    )


def _in_place_of_cell(scope: Scope) -> str:
    if scope.kind is CLASS:
        return "use the class once its body has run"
    return "name the class"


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
        if any(qualified_name(class_.outer, base) == NAMED_TUPLE for base in class_.node.bases):
            yield from _in_named_tuple(facts, class_)
        elif class_.node.decorator_list and facts.version < (3, 13, 14) and _is_slotted(class_):
            yield from _in_slotted_dataclass(facts, class_)


def _users_of_cell(class_: Scope) -> list[Scope]:
    return [scope for scope in class_.subtree() if scope.free.get("__class__") is class_]


def _in_named_tuple(facts: Facts, class_: Scope) -> Iterator[Report]:
    error = "TypeError" if facts.version >= (3, 14) else "RuntimeError"
    for scope in _users_of_cell(class_):
        for read in scope.symbol("super").reads + scope.symbol("__class__").reads:
            yield Report(
                scope, read.id, read,
                f"any {read.id!r} in a NamedTuple raises {error} when the class on $class is made",
                "call tuple's method directly" if read.id == "super" else _name_of(class_, scope),
                places={"class": Mark(class_.node, "the NamedTuple", class_.name)},
            )


def _in_slotted_dataclass(facts: Facts, class_: Scope) -> Iterator[Report]:
    for scope in _users_of_cell(class_):
        uses = [
            (read, "super() raises TypeError", explicit_super(scope, has_cell=False))
            for read in zero_argument_calls(facts, scope)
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


def _is_slotted(class_: Scope) -> bool:
    return any(
        keyword.arg == "slots" and getattr(keyword.value, "value", None) is True
        for decorator in class_.node.decorator_list
        if type(decorator) is ast.Call and qualified_name(class_.outer, decorator.func) == DATACLASS
        for keyword in decorator.keywords
    )
