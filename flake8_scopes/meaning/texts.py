"""Strings that code builds, as templates, and the names in those that are themselves code."""

from __future__ import annotations

import ast
import re

from ..symtable import BindingKind, Scope, analyze
from ..syntax import Node, end, start, string_value
from .names import constant_value

# Stands for a part that is only known at run time. It is legal within a name.
HOLE = "_\u01c2_"

# What the parser would warn of, which cannot be muted for one thread: escapes, a keyword glued to
# a number, and a jump out of `finally`. None of them changes which names the code has.
_HARMLESS = {r"\\.": "_", r"(?<!\w)\d[\w.]*": "0 ", r"\bfinally\s*:": "except:"}


def template(scope: Scope, node: Node | None) -> str:
    """The text of an expression, with HOLE for what the file does not spell out."""
    pieces = []
    todo = [constant_value(scope, node)]
    while todo:
        match todo.pop():
            case ast.Constant(value=str(text)):
                pieces.append(text)
            case ast.JoinedStr(values=values):
                todo += reversed(values)
            case ast.BinOp(left=left, op=ast.Add(), right=right):
                todo += right, left
            case ast.BinOp(left=left, op=ast.Mod()) if form := string_value(left):
                pieces.append(re.sub(r"%(\(\w*\))?[-#+.\d]*[a-zA-Z]", HOLE, form))
            case ast.Call(func=ast.Attribute(value=ast.Constant(value=str(form)), attr="format")):
                pieces.append(re.sub(r"\{[^{}]*\}", HOLE, form))
            case _:
                pieces.append(HOLE)
    return "".join(pieces)


def may_be(pattern: str, name: str) -> bool:
    """Whether a template can come out as `name`, going by its two ends."""
    if HOLE not in pattern:
        return pattern == name
    return name.startswith(pattern.partition(HOLE)[0]) and name.endswith(pattern.split(HOLE)[-1])


class Code:
    """The names of a template of source code. It is parsed, never run."""

    def __init__(self, text: str) -> None:
        self.results: list[str] = []  # the locals that it binds and does not go on to use
        self.imports: list[str] = []
        self.needs: list[str] = []  # the names that it reads and does not bind
        self.is_known = False
        for pattern, replacement in _HARMLESS.items():
            text = re.sub(pattern, replacement, text)
        try:
            module = analyze(text.strip())
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return
        self.is_known = text != HOLE
        self.needs = [name for name in module.reads if name not in module.writes]
        for name in module.writes:
            symbol = module.symbol(name)
            last = symbol.bindings[-1]
            is_used = any(start(read) >= end(last.owner) for read in symbol.reads)
            is_value = last.gives_value or last.kind is BindingKind.AUGMENTED
            if is_value and not is_used and name not in module.declarations:
                if last.kind is not BindingKind.LOOP:
                    self.results.append(name)
                    self.imports += [name] * symbol.has(BindingKind.IMPORT)
