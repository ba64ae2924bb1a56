"""Add and remove simple statements, and items of their lists. Comments stay."""

from __future__ import annotations

import ast
import re
from collections.abc import Sequence

from ..findings import Edit
from ..syntax import Node, Position, own_children, string_value, walk
from .text import CannotEdit, Text, Token, insert, replace

DECLARATIONS = (ast.Global, ast.Nonlocal)


def is_string(statement: Node) -> bool:
    return type(statement) is ast.Expr and string_value(statement.value) is not None


def insert_at_top(text: Text, definition: Node, statement: str) -> Edit:
    """Make a statement the first of a function or class, after its docstring."""
    body = definition.body
    has_docstring = is_string(body[0])
    first = body[has_docstring]
    point = text.start(first)
    if not text.starts_logical_line(point):
        return insert(point, f"{statement}; ")
    indent, number = text.before(point), point[0]
    if decorators := getattr(first, "decorator_list", None):
        number = decorators[0].lineno
        while not text.line(number).lstrip().startswith("@"):
            number -= 1
    # A comment stays with the statement below it, but a type comment with the header above.
    above = walk(*own_children(definition), *body[:has_docstring])
    ceiling = max([definition.lineno, *(getattr(node, "end_lineno", 0) for node in above)])
    while number - 1 > ceiling and re.match(r"\s*#(?! type:)", text.line(number - 1)):
        number -= 1
    return insert((number, 0), f"{indent}{statement}\n")


def remove_statement(text: Text, statement: Node) -> Edit:
    """With `pass` in its place if its block would be empty."""
    first, last = text.start(statement), text.end(statement)
    refuse_comments(text, first, last)
    following = text.logical_next(last)
    if text.after(following).startswith(";"):
        last = following[0], following[1] + 1
        following = text.logical_next(last)
    rest = text.after(following).strip()
    if rest and not rest.startswith("#"):
        return replace(first, following)
    before = text.before(first).rstrip()
    if before.endswith(";"):
        return replace((first[0], len(before[:-1].rstrip())), last)
    if not text.starts_logical_line(first) or _ends_up_alone(text, statement, following):
        return replace(first, last, "pass")
    if rest:
        return replace(first, following)
    has_line_end = text.line(following[0]).endswith(("\n", "\r"))
    return replace((first[0], 0), (following[0] + 1, 0) if has_line_end else following)


def _ends_up_alone(text: Text, statement: Node, last: Position) -> bool:
    """Whether it ends a block that has nothing else, or only declarations that may go too."""
    indent = text.before(text.start(statement))
    if next(text.code_lines(last[0] + 1, 1), "").startswith(indent):
        return False
    above = text.code_lines(statement.lineno - 1, -1)
    if isinstance(statement, DECLARATIONS):
        above = (line for line in above if not re.match(r"\s*(global|nonlocal)\b[^;]*$", line))
    return bool(re.search(r":\s*(#.*)?$", next(above, "").rstrip()))


def remove_item(text: Text, items: Sequence[Token], index: int) -> list[Edit]:
    """Remove one of several items, and a comma."""
    item = items[index]
    is_last = index == len(items) - 1
    span = (items[index - 1].end, item.end) if is_last else (item.start, items[index + 1].start)
    if "#" not in text.between(*span):
        return [replace(*span)]
    # With a comment the list is in brackets, where it may end in a comma.
    refuse_comments(text, item.start, item.end)
    comma = text.token_at(item.end)
    commas = [replace(comma.start, comma.end)] if comma.text == "," else []
    return [replace(item.start, item.end), *commas]


def remove_annotation(text: Text, statement: ast.AnnAssign) -> Edit:
    if not statement.value:
        return remove_statement(text, statement)
    first = text.end(statement.target)
    equals = next(token for token in text.tokens(text.end(statement.annotation)) if token[0] == "=")
    refuse_comments(text, first, equals.start)
    return replace(first, equals.start, " ")


def refuse_comments(text: Text, first: Position, last: Position) -> None:
    """A comment runs to the end of its line, so the last line of a stretch has none."""
    if first[0] < last[0] and "#" in text.between(first, (last[0], 0)):
        raise CannotEdit
