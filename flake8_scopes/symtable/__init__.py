"""CPython's two-pass symbol-table analysis (`Python/symtable.c`), run on a parsed tree."""

from __future__ import annotations

from ..source import Source, parse
from ..versions import Version, as_version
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


def analyze(source: Source, *, target_version: str | Version | None = None) -> Scope:
    """Return the module scope of source text, source bytes or a parsed module."""
    tree, _ = parse(source)
    table = Table(tree, as_version(target_version))
    Collector(table).block(table.module, tree.body)
    resolve(table)
    return table.module
