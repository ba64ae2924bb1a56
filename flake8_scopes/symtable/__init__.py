"""CPython's two-pass symbol-table analysis (`Python/symtable.c`), run on a parsed tree."""

from __future__ import annotations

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


def analyze(source: Source, *, target_version: Target = None) -> Scope:
    """Return the module scope of source text, source bytes or a parsed module."""
    tree, _ = parse(source)
    table = Table(tree, *version_range(target_version))
    Collector(table).block(table.module, tree.body)
    resolve(table)
    return table.module
