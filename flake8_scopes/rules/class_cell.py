"""The hidden cell through which `super()` and `__class__` find their class."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..facts import Facts
from ..known.classes import CELL_TYPE, DATACLASS, NAMED_TUPLE
from ..meaning.names import is_member, qualified_name
from ..reports import Report, Rule
from ..symtable import Binding, BindingKind, Scope
from ..symtable.flags import FUNCTION
from ..syntax import FUNCTIONS, last_name, walk

# Few files get past the first tests here, so the modules that word the reports load on first use.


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
    names = {"super", "__class__", *_aliases_of_super(facts)}
    for scope in facts.table.looking_up(names):
        if not _is_plain_method(scope):
            from .cell_reads import failing_reads

            for name in sorted(names & scope.unproven):
                yield from failing_reads(facts, scope, name)


def _is_plain_method(scope: Scope) -> bool:
    if scope.kind is not FUNCTION or scope.deleted:
        return False
    return "__class__" in scope.free and bool(scope.node.args.args)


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
        if any(is_member(class_.outer, base, NAMED_TUPLE) for base in class_.node.bases):
            from .cell_reads import in_named_tuple

            yield from in_named_tuple(facts, class_)
        elif class_.node.decorator_list and facts.version < (3, 13, 14) and _is_slotted(class_):
            from .cell_reads import in_slotted_dataclass

            yield from in_slotted_dataclass(facts, class_)


def _is_slotted(class_: Scope) -> bool:
    return any(
        keyword.arg == "slots" and getattr(keyword.value, "value", None) is True
        for decorator in class_.node.decorator_list
        if type(decorator) is ast.Call and qualified_name(class_.outer, decorator.func) == DATACLASS
        for keyword in decorator.keywords
    )
