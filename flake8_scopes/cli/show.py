"""`flake8-scopes show`: the tree of scopes, as text or JSON."""

from __future__ import annotations

import json
from typing import Any

from ..check import Layout
from ..rules.wording import describe
from ..symtable import Resolution, Scope, Symbol
from ..symtable.flags import CLASS, FUNCTION, MODULE
from .document import Document
from .terminal import Terminal, cells

_WORDS = {
    Resolution.LOCAL: ("local", "green"),
    Resolution.CELL: ("cell", "cyan"),
    Resolution.FREE: ("free", "cyan"),
    Resolution.GLOBAL_EXPLICIT: ("global (declared)", "yellow"),
    Resolution.GLOBAL_IMPLICIT: ("global", "yellow"),
}
_MAX_LINES = 8


def _numbered(lines: set[int], layout: Layout) -> list[int | str]:
    """In a notebook, line 3 of cell 2 is "2:3"."""
    positions = map(layout.cell_and_line, sorted(lines))
    return [line if cell is None else f"{cell}:{line}" for cell, line in positions]


def _symbol_record(symbol: Symbol, layout: Layout) -> dict[str, Any]:
    return {
        "name": symbol.name,
        "resolution": symbol.resolution.name,
        "flags": [flag.name for flag in symbol.flags],
        "bindings": _numbered({binding.lineno for binding in symbol.bindings}, layout),
        "reads": _numbered({read.lineno for read in symbol.reads}, layout),
    }


def show_json(document: Document, terminal: Terminal) -> None:
    # The nesting is written by hand, since `json` recurses and lambdas nest thousands deep.
    pieces = []
    stack: list[Scope | str] = [document.module]
    while stack:
        item = stack.pop()
        if isinstance(item, str):
            pieces.append(item)
            continue
        symbols = [_symbol_record(symbol, document.layout) for symbol in item.symbols.values()]
        record = {
            "kind": item.kind.name,
            "name": item.name,
            "line": item.lineno and _numbered({item.lineno}, document.layout)[0],
            "symbols": symbols,
        }
        pieces.append(json.dumps(record).removesuffix("}") + ', "children": [')
        stack.append("]}")
        for child in reversed(item.children):
            stack += [child] if child is item.children[0] else [child, ", "]
    terminal.line("".join(pieces))


def show_tree(document: Document, terminal: Terminal) -> None:
    depths: dict[Scope | None, int] = {None: -1}
    for scope in document.module.table.scopes:
        depth = depths[scope] = depths[scope.parent] + 1
        margin = terminal.paint("|  " * depth, "dim")
        terminal.line(margin + _heading(scope, document.layout, terminal))
        symbols = scope.symbols.values()
        name_width = max((cells(symbol.name) for symbol in symbols), default=0)
        word_width = max((len(_WORDS[symbol.resolution][0]) for symbol in symbols), default=0)
        for symbol in symbols:
            word, style = _WORDS[symbol.resolution]
            name = symbol.name + " " * (name_width - cells(symbol.name))
            resolution = terminal.paint(word.ljust(word_width), style)
            uses = _uses(symbol, document.layout)
            terminal.line(f"{margin}{terminal.paint('|', 'dim')}  {name}  {resolution}  {uses}")


def _heading(scope: Scope, layout: Layout, terminal: Terminal) -> str:
    if scope.kind is MODULE:
        return terminal.paint("module", "bold")
    is_named = scope.kind in (FUNCTION, CLASS) or not scope.name.startswith(("<", "__annotate"))
    title = f"{scope.kind.value} {scope.name}" if is_named else scope.kind.value
    return f"{terminal.paint(title, 'bold')}, {layout.name_line(scope.lineno)}"


def _uses(symbol: Symbol, layout: Layout) -> str:
    record = _symbol_record(symbol, layout)
    parts = [
        f"{verb} on {', '.join(map(str, lines[:_MAX_LINES]))}{', ...' * (len(lines) > _MAX_LINES)}"
        for verb, lines in (("bound", record["bindings"]), ("read", record["reads"])) if lines
    ]
    if symbol.is_parameter():
        parts[0] = parts[0].replace("bound", "parameter, bound")
    if symbol.is_free():
        owner = symbol.scope.free[symbol.name]
        parts.append(f"from {describe(owner)} on {layout.name_line(owner.lineno)}")
    return "; ".join(parts) or "no binding or read of its own"
