"""`flake8-scopes show`: the tree of scopes, as text or JSON."""

from __future__ import annotations

import json
from typing import Any

from ..rules.wording import describe
from ..symtable import Resolution, Scope, Symbol
from ..symtable.flags import CLASS, FUNCTION, MODULE
from .terminal import Terminal, cells

_WORDS = {
    Resolution.LOCAL: ("local", "green"),
    Resolution.CELL: ("cell", "cyan"),
    Resolution.FREE: ("free", "cyan"),
    Resolution.GLOBAL_EXPLICIT: ("global (declared)", "yellow"),
    Resolution.GLOBAL_IMPLICIT: ("global", "yellow"),
}
_MAX_LINES = 8


def _symbol_record(symbol: Symbol) -> dict[str, Any]:
    return {
        "name": symbol.name,
        "resolution": symbol.resolution.name,
        "flags": [flag.name for flag in symbol.flags],
        "bindings": sorted({binding.lineno for binding in symbol.bindings}),
        "reads": sorted({read.lineno for read in symbol.reads}),
    }


def show_json(module: Scope, terminal: Terminal) -> None:
    # The nesting is written by hand, since `json` recurses and lambdas nest thousands deep.
    pieces = []
    stack: list[Scope | str] = [module]
    while stack:
        item = stack.pop()
        if isinstance(item, str):
            pieces.append(item)
            continue
        symbols = list(map(_symbol_record, item.symbols.values()))
        record = {
            "kind": item.kind.name,
            "name": item.name,
            "line": item.lineno,
            "symbols": symbols,
        }
        pieces.append(json.dumps(record).removesuffix("}") + ', "children": [')
        stack.append("]}")
        for child in reversed(item.children):
            stack += [child] if child is item.children[0] else [child, ", "]
    terminal.line("".join(pieces))


def show_tree(module: Scope, terminal: Terminal) -> None:
    depths: dict[Scope | None, int] = {None: -1}
    for scope in module.table.scopes:
        depth = depths[scope] = depths[scope.parent] + 1
        margin = terminal.paint("|  " * depth, "dim")
        terminal.line(margin + _heading(scope, terminal))
        symbols = scope.symbols.values()
        name_width = max((cells(symbol.name) for symbol in symbols), default=0)
        word_width = max((len(_WORDS[symbol.resolution][0]) for symbol in symbols), default=0)
        for symbol in symbols:
            word, style = _WORDS[symbol.resolution]
            name = symbol.name + " " * (name_width - cells(symbol.name))
            resolution = terminal.paint(word.ljust(word_width), style)
            terminal.line(
                f"{margin}{terminal.paint('|', 'dim')}  {name}  {resolution}  {_uses(symbol)}"
            )


def _heading(scope: Scope, terminal: Terminal) -> str:
    if scope.kind is MODULE:
        return terminal.paint("module", "bold")
    is_named = scope.kind in (FUNCTION, CLASS) or not scope.name.startswith(("<", "__annotate"))
    title = f"{scope.kind.value} {scope.name}" if is_named else scope.kind.value
    return f"{terminal.paint(title, 'bold')}, line {scope.lineno}"


def _uses(symbol: Symbol) -> str:
    record = _symbol_record(symbol)
    parts = [
        f"{verb} on {', '.join(map(str, lines[:_MAX_LINES]))}{', ...' * (len(lines) > _MAX_LINES)}"
        for verb, lines in (("bound", record["bindings"]), ("read", record["reads"])) if lines
    ]
    if symbol.is_parameter():
        parts[0] = parts[0].replace("bound", "parameter, bound")
    if symbol.is_free():
        owner = symbol.scope.free[symbol.name]
        parts.append(f"from {describe(owner)} on line {owner.lineno}")
    return "; ".join(parts) or "no binding or read of its own"
