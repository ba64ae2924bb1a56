"""CPython's two-pass symbol-table analysis (`Python/symtable.c`), run on a parsed tree."""

from __future__ import annotations

from collections.abc import Sequence

from ..source import Source, parse
from ..versions import Target, version_range
from .bindings import Binding, BindingKind
from .collect import Collector
from .flags import Flag, Resolution, ScopeKind
from .model import Scope, Table
from .resolve import resolve
from .symbol import Symbol

__all__ = [
    "Binding", "BindingKind", "Flag", "Resolution", "Scope", "ScopeKind", "Symbol", "Table",
    "analyze",
]


def analyze(
    source: Source, *, lines: Sequence[str] | None = None, target_version: Target = None
) -> Scope:
    """Return the module scope of source text, source bytes or a parsed module."""
    tree, own_lines = parse(source)
    table = Table(tree, *version_range(target_version))
    table.lines = own_lines or lines
    Collector(table).block(table.module, tree.body)
    resolve(table)
    return table.module
