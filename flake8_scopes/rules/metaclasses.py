"""Metaclasses that lose the class cell on the way to `type.__new__`."""

from __future__ import annotations

from collections.abc import Iterator

from ..facts import Facts
from ..known.classes import METACLASSES
from ..meaning.names import qualified_name
from ..reports import Report, Rule
from ..symtable import Scope
from ..syntax import FUNCTIONS, positional


@Rule(
    "SCO402", "metaclass drops __classcell__",
    why="""
        When a method mentions `super` or `__class__`, the class's namespace holds
        `__classcell__`, and `type.__new__` must get it. A metaclass that builds a fresh
        dictionary, filters out dunders or discards the entry works until one of its classes uses
        `super()`, and then raises RuntimeError. Only a provable loss is reported.
    """,
    faulty="""
        class Public(type):
            def __new__(mcs, name, bases, namespace):
                kept = {k: v for k, v in namespace.items() if not k.startswith("__")}
                return super().__new__(mcs, name, bases, kept)
    """,
    repaired="""
        class Public(type):
            def __new__(mcs, name, bases, namespace):
                kept = {k: v for k, v in namespace.items() if not k.startswith("__")}
                if "__classcell__" in namespace:
                    kept["__classcell__"] = namespace["__classcell__"]
                return super().__new__(mcs, name, bases, kept)
    """,
)
def class_cell_dropped(facts: Facts) -> Iterator[Report]:
    for class_ in facts.classes:
        if "__new__" not in class_.writes:
            continue
        definition = class_.symbol("__new__").bindings[-1].node
        if not isinstance(definition, FUNCTIONS) or len(positional(definition.args)) < 4:
            continue
        if class_ in facts.once(_metaclasses, facts.module):
            from .lost_cell import CELL, Constructor

            method = next(scope for scope in class_.subtree() if scope.node is definition)
            constructor = Constructor(facts, method)
            if call := constructor.creation_without_cell():
                yield Report(
                    method, CELL, call,
                    f"without {CELL!r}, creating a class that uses super() raises RuntimeError",
                    f"pass it on from {constructor.namespace!r}", at_name=False,
                )


def _metaclasses(facts: Facts, module: Scope) -> set[Scope]:
    """The classes that derive from `type`. A base comes before its subclasses."""
    found: set[Scope] = set()
    for class_ in facts.classes:
        around = class_.parent or module
        for base in class_.node.bases:
            is_standard = qualified_name(around, base) in METACLASSES
            if is_standard or (found and facts.meaning.callees.named(around, base) in found):
                found.add(class_)
    return found
