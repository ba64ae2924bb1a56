"""One analysed file, and the names that stand at a place in it."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import NamedTuple

from ..caching import cached
from ..check import run_rules
from ..facts import Facts
from ..findings import Finding
from ..rules import RULES
from ..source import Locator
from ..symtable import BindingKind, Scope, analyze
from ..symtable.errors import declared_spelling
from ..syntax import Node
from ..versions import Target
from .sources import Script

_VERBS = {
    BindingKind.AUGMENTED: "updated",
    BindingKind.DELETION: "deleted",
    BindingKind.ANNOTATION: "annotated",
}


class Occurrence(NamedTuple):
    line: int
    column: int
    name: str  # as written
    verb: str  # what happens to it: "read", "bound", "declared global", ...
    scope: Scope
    node: Node


class Document:
    def __init__(self, name: str, source: Script, version: Target, builtins: list[str]) -> None:
        self.name = name
        self.lines = dict(enumerate(source.lines, 1))
        self.layout = source.layout
        self.source = source
        self.module = analyze(source.parse(), target_version=version)
        self.locator = Locator(source.code)
        self._builtins = [*builtins, *source.builtins]
        self.facts = Facts(self.module, self._builtins)

    @cached
    def findings(self) -> list[Finding]:
        """Those of all rules, opt-in ones included."""
        is_stub = self.name.endswith(".pyi")
        return run_rules(
            self.module, RULES, self.source.code, self._builtins, is_stub, layout=self.layout
        )

    def occurrences(self, line: int) -> list[Occurrence]:
        """The names on a line, from left to right."""
        found = {}
        # Inner scopes come later, so a comprehension's `:=` ends up with the comprehension.
        for scope, node, name, verb in self._mentions():
            if node.lineno <= line <= node.end_lineno:
                position = self.locator.locate(node, name)
                if position[0] == line:
                    found[position] = Occurrence(*position, name, verb, scope, node)
        return [found[position] for position in sorted(found)]

    def _mentions(self) -> Iterator[tuple[Scope, Node, str, str]]:
        table = self.module.table
        for scope, attribute in table.underscored_attributes:
            if scope.mangle(attribute.attr) != attribute.attr:
                yield scope, attribute, attribute.attr, "an attribute"
        for scope in table.scopes:
            for read in scope.loads:
                yield scope, read, read.id, "read"
            for name, statements in scope.declarations.items():
                for keyword, node in statements.items():
                    if type(node) is not ast.Name:
                        written = declared_spelling(scope, node, name)
                        yield scope, node, written, f"declared {keyword}"
            for name in scope.writes:
                for binding in scope.symbol(name).bindings:
                    yield scope, binding.node, binding.name, _VERBS.get(binding.kind, "bound")

    def unrecorded_names(self, line: int) -> list[str]:
        """The names on a line that the compiler ignores: those in annotations that never run."""
        known = {occurrence.node for occurrence in self.occurrences(line)}
        nodes = [node for node in ast.walk(self.module.node) if type(node) is ast.Name]
        return sorted({node.id for node in nodes if node.lineno == line and node not in known})
