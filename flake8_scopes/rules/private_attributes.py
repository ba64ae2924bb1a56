"""Private attributes that one class reads, and only a relative of it sets."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from itertools import islice

from ..caching import cached
from ..facts import Facts
from ..meaning.probes import expects
from ..symtable import Scope
from ..symtable.flags import CLASS
from ..symtable.mangling import is_private, mangle
from ..syntax import Node, is_name, string_value

Setter = tuple[Scope, Node]  # a class, and where it sets the attribute

# Only so many of a class's ancestors are looked at, to keep the time linear.
_MAX_ANCESTORS = 30


class Attributes:
    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._uses = facts.table.underscored_attributes

    def misses(self) -> Iterator[tuple[Scope, ast.Attribute, Setter]]:
        for scope, node in self._uses:
            name = scope.mangle(node.attr)
            if name == node.attr or name in self._set_at:
                continue
            class_ = self._class_of(scope, node.value)
            setter = class_ and self._relative_that_sets(class_, node.attr)
            if class_ and setter and not self._may_exist(node.attr, name):
                relatives = self._lineage(class_) + self._lineage(setter[0])
                if not any("__getattr__" in relative.writes for relative in relatives):
                    if not expects(self._facts.ancestry, node, ["AttributeError"]):
                        yield scope, node, setter

    def _class_of(self, scope: Scope, receiver: Node) -> Scope | None:
        if type(receiver) is ast.Call and is_name(receiver.func, "super"):
            return _own_class(scope)
        return self._facts.meaning.callees.class_of(scope, receiver)

    def _lineage(self, class_: Scope) -> list[Scope]:
        return self._facts.once(_nearest_ancestors, class_)

    def _relative_that_sets(self, class_: Scope, written: str) -> Setter | None:
        for base in self._lineage(class_):
            if node := self._set_at.get(mangle(base.name, written)):
                return base, node
        return self._set_by_subclass.get((class_, written))

    @cached
    def _settings(self) -> list[tuple[Scope, str, Node]]:
        """Where attributes with two underscores are set: the scope, the spelling and the node."""
        found: list[tuple[Scope, str, Node]] = [
            (scope, binding.name, binding.node)
            for scope in self._facts.classes for name in scope.writes
            if "__" in name and name[-2:] != "__" for binding in scope.symbol(name).bindings[:1]
        ]
        return found + [
            (scope, node.attr, node) for scope, node in self._uses
            if type(node.ctx) is ast.Store
            and type(self._facts.ancestry.parent(node)) is not ast.AugAssign
        ]

    @cached
    def _set_at(self) -> dict[str, Node]:
        """By mangled name, the first place that sets each attribute."""
        return {scope.mangle(written): node for scope, written, node in reversed(self._settings)}

    @cached
    def _set_by_subclass(self) -> dict[tuple[Scope, str], Setter]:
        """For a class and a private name, a subclass that sets the name."""
        found = {}
        for scope, written, node in reversed(self._settings):
            if is_private(written) and (class_ := _own_class(scope)):
                for base in self._lineage(class_)[1:]:
                    found[base, written] = class_, node
        return found

    def _may_exist(self, written: str, name: str) -> bool:
        """Whether `setattr`, `__slots__` or the like could make the mangled attribute."""
        whole, built = self._spellings
        return name in whole or written in built

    @cached
    def _spellings(self) -> tuple[set[str | None], set[str]]:
        """The file's strings and keywords, and the private names that end a string it builds."""
        whole = {keyword.arg for _, _, keyword in self._facts.table.underscored_keywords}
        endings = []
        for node in ast.walk(self._facts.module.node):
            if text := string_value(node):
                whole.add(text)
                endings += [text] * ("%" in text or "{" in text)
            elif type(node) is ast.BinOp:
                endings.append(string_value(node.right) or "")
            elif type(node) is ast.JoinedStr:
                endings += [string_value(part) or "" for part in node.values[-1:]]
        return whole, {text[text.find("__"):] for text in endings}


def _nearest_ancestors(facts: Facts, class_: Scope) -> list[Scope]:
    return list(islice(facts.meaning.callees.lineage(class_), _MAX_ANCESTORS))


def _own_class(scope: Scope) -> Scope | None:
    return next((outer for outer in scope.outwards() if outer.kind is CLASS), None)
