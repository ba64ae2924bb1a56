"""Every place where each variable's name is written. No rule needs this; tools that rename do."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from ..source import Locator
from ..syntax import (
    DEFINITIONS, Node, Position, annotations_of, children, end, parameters, start, walk,
)
from .bindings import Binding
from .flags import CLASS, FUNCTION

if TYPE_CHECKING:
    from .model import Scope, Table

_DECLARING = ("global", "nonlocal")
_BINDS_LAST = (ast.Assign, ast.AnnAssign, ast.NamedExpr, *DEFINITIONS)


class Occurrence(NamedTuple):
    line: int
    column: int
    length: int
    role: str  # "binding", "read", "global" or "nonlocal"
    scope: Scope
    node: Node


def index_occurrences(table: Table) -> dict[tuple[Scope, str], list[Occurrence]]:
    """By the scope that owns the variable, and its mangled name. Each list is in source order."""
    locator = Locator(table.lines)
    words_of = cache(locator.words_of)
    found: dict[tuple[Scope, str], dict[object, Occurrence]] = {}
    for scope, node, written, role in _mentions(table):
        name = scope.mangle(written)
        *_, owner = scope.search_path(name)
        if role == "read" and owner.kind is CLASS and _falls_back(owner, name, node):
            owner = table.module
        # `global x, x` is legal.
        positions = words_of(node).get(written) if role in _DECLARING else None
        for position in positions or [locator.locate(node, written)]:
            length = locator.length_at(position) if table.lines else len(written)
            # A comprehension comes after its parent, so it keeps the `:=` that both record.
            occurrence = Occurrence(*position, length, role, scope, node)
            found.setdefault((owner, name), {})[position, node] = occurrence
    return {key: sorted(own.values(), key=lambda each: each[:2]) for key, own in found.items()}


def _falls_back(class_: Scope, name: str, read: Node) -> bool:
    """Whether a class body reads one of its own names before giving it a value."""
    return class_.owns(name) and not any(
        binding.gives_value and _takes_effect(binding) <= start(read)
        for binding in class_.symbol(name).bindings
    )


def _takes_effect(binding: Binding) -> Position:
    if type(binding.owner) is ast.For:
        return end(binding.owner.iter)
    return end(binding.owner if isinstance(binding.owner, _BINDS_LAST) else binding.node)


def _mentions(table: Table) -> Iterator[tuple[Scope, Node, str, str]]:
    yield from _unrecorded_mentions(table)
    for scope in table.scopes:
        for read in scope.loads:
            yield scope, read, read.id, "read"
        for name in scope.writes:
            for binding in scope.symbol(name).bindings:
                yield scope, binding.node, binding.name, "binding"


def _unrecorded_mentions(table: Table) -> Iterator[tuple[Scope, Node, str, str]]:
    """The compiler keeps no second declaration of a name, nor annotations that never run."""
    bodies = {scope.node: scope for scope in table.scopes if scope.kind in (FUNCTION, CLASS)}
    recorded = {read for scope in table.scopes for read in scope.loads}
    todo = [(table.module, table.module.node)]
    for scope, node in todo:
        inner, annotations = bodies.get(node, scope), []
        todo += [(inner, child) for child in children(node) if not isinstance(child, ast.expr)]
        if isinstance(node, ast.Global | ast.Nonlocal):
            for written in set(node.names):
                yield scope, node, written, type(node).__name__.lower()
        elif type(node) is ast.AnnAssign:
            annotations = [node.annotation, *[node.target] * (not node.simple and not node.value)]
        elif inner is not scope and inner.kind is FUNCTION:
            annotations = annotations_of(node, parameters(node.args))
        holder = scope if inner is scope else inner.parent or scope
        for annotation in annotations:
            for read in _outer_names(annotation):
                if read not in recorded:
                    yield holder, read, read.id, "read"


def _outer_names(expression: Node) -> list[ast.Name]:
    nodes = walk(expression)
    own = {node.arg for node in nodes if type(node) is ast.arg}
    for clause in nodes:
        if type(clause) is ast.comprehension:
            own.update(node.id for node in walk(clause.target) if type(node) is ast.Name)
    return [node for node in nodes if type(node) is ast.Name and node.id not in own]
