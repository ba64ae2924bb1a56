"""Edits to `global` and `nonlocal` statements."""

from __future__ import annotations

import ast
from functools import lru_cache
from itertools import takewhile

from ..findings import Edit, Fix
from ..repairs import Declare, DropDeclaration, Undeclare
from ..symtable import BindingKind, Flag, Scope, ScopeKind
from ..syntax import Node, start, walk
from .statements import (
    DECLARATIONS, insert_at_top, is_string, remove_annotation, remove_item, remove_statement,
)
from .text import CannotEdit, Text, Token, replace


class _Declarations:
    """The statements of one function, class or module."""

    def __init__(self, definition: Node) -> None:
        self.by_name: dict[str, dict[Node, None]] = {}
        statements = [node for node in walk(*definition.body) if isinstance(node, DECLARATIONS)]
        for statement in sorted(statements, key=start):
            for name in statement.names:
                self.by_name.setdefault(name, {})[statement] = None
        body = definition.body
        leading = list(takewhile(_is_declaration, body[is_string(body[0]):]))
        self.at_top = set(leading)
        # Without this statement, and those before it, a string would become the docstring.
        is_shield = not is_string(body[0]) and any(map(is_string, body[len(leading):][:1]))
        self.shield: Node = leading[-1] if is_shield else None
        self._names: dict[Node, tuple[list[Token], dict[str, list[int]]]] = {}

    def remove(self, text: Text, statement: Node, name: str) -> list[Edit]:
        tokens, indices = self._names_of(text, statement)
        if len(indices) == 1:
            return [remove_statement(text, statement)]
        if len(indices[name]) == 1:
            return remove_item(text, tokens, indices[name][0])
        others = ", ".join(token.text for token in tokens if token.name != name)
        return [replace(tokens[0].start, tokens[-1].end, others)]

    def _names_of(self, text: Text, statement: Node) -> tuple[list[Token], dict[str, list[int]]]:
        if statement not in self._names:
            last = text.end(statement)
            tokens = takewhile(lambda token: token.start < last, text.tokens(text.start(statement)))
            indices: dict[str, list[int]] = {}
            for index, name in enumerate(statement.names):
                indices.setdefault(name, []).append(index)
            self._names[statement] = list(tokens)[1::2], indices
        return self._names[statement]


# Findings come scope by scope, and one scope may have thousands.
_declarations_in = lru_cache(maxsize=1)(_Declarations)


def _is_declaration(statement: Node) -> bool:
    return isinstance(statement, DECLARATIONS)


def _keyword(statement: Node) -> str:
    return "global" if type(statement) is ast.Global else "nonlocal"


def undeclare(text: Text, repair: Undeclare) -> Fix:
    name, declarations = repair.name, _declarations_in(repair.scope.node)
    statements = list(declarations.by_name[name])
    if repair.scope.kind is ScopeKind.MODULE:
        edits = [remove_statement(text, node) for node in statements]  # no name has an effect
    else:
        edits = [edit for node in statements for edit in declarations.remove(text, node, name)]
    makes_docstring = declarations.shield in statements and {*declarations.shield.names} == {name}
    title = f"Remove '{_keyword(statements[0])} {name}'"
    return Fix(title, tuple(edits), repair.is_safe and not makes_docstring)


def drop_declaration(text: Text, repair: DropDeclaration) -> Fix:
    statement = repair.statement
    title = f"Remove '{_keyword(statement)} {', '.join(statement.names)}'"
    is_safe = statement is not _declarations_in(repair.scope.node).shield
    return Fix(title, (remove_statement(text, statement),), is_safe)


def declare(text: Text, repair: Declare) -> Fix:
    scope, name = repair.function, repair.name
    symbol = scope.symbol(scope.mangle(name))
    if symbol.has(BindingKind.PARAMETER) or type(scope.node.body) is not list:
        raise CannotEdit
    edits = _place_declaration(text, scope, repair.keyword, name)
    edits += [
        remove_annotation(text, binding.owner)
        for binding in symbol.bindings if Flag.DEF_ANNOT in binding.flags
    ]
    return Fix(f"Declare '{repair.keyword} {name}' at the top", tuple(edits), False)


def _place_declaration(text: Text, scope: Scope, keyword: str, name: str) -> list[Edit]:
    declarations = _declarations_in(scope.node)
    statements = list(declarations.by_name.get(name, ()))
    first = statements[0] if statements else None
    if first in declarations.at_top and _keyword(first) == keyword:
        edits, statements = [], statements[1:]
    elif first in declarations.at_top and len(statements[0].names) == 1:
        token = text.token_at(text.start(statements.pop(0)))
        edits = [replace(token.start, token.end, keyword)]
    else:
        bindings = scope.symbol(scope.mangle(name)).bindings
        spelling = text.spelling(name, bindings[0].node if bindings else scope.node)
        edits = [insert_at_top(text, scope.node, f"{keyword} {spelling}")]
    return edits + [edit for node in statements for edit in declarations.remove(text, node, name)]
