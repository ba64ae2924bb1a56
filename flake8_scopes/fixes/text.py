"""A file's lines, as edits see them. A point is a line, from 1, and a column in characters."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..findings import Edit
from ..syntax import Node, Position, end, start

_WORD = r"(?:\w|[^\x00-\x7f])+"
# Strings are not recognised, so a scan must stop before it meets one.
_TOKEN = rf"#.*|{_WORD}|->|\*\*|:=|[^\s\\]"


class CannotEdit(Exception):
    """The repair would lose a comment, or the text has no place for it."""


class Token(NamedTuple):
    text: str
    start: Position
    end: Position

    @property
    def name(self) -> str:
        """As the parser reads it."""
        return unicodedata.normalize("NFKC", self.text)


def replace(first: Position, last: Position, text: str = "") -> Edit:
    return Edit(*first, *last, text)


def insert(point: Position, text: str) -> Edit:
    return replace(point, point, text)


class Text:
    def __init__(self, lines: Sequence[str]) -> None:
        self.lines = lines

    def line(self, number: int) -> str:
        """Empty before the first line and after the last."""
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""

    def start(self, node: Node) -> Position:
        return self._point(*start(node))

    def end(self, node: Node) -> Position:
        return self._point(*end(node))

    def _point(self, number: int, offset: int) -> Position:
        line = self.line(number)
        column = offset if line.isascii() else len(line.encode()[:offset].decode(errors="ignore"))
        return number, column

    def before(self, point: Position) -> str:
        return self.line(point[0])[:point[1]]

    def after(self, point: Position) -> str:
        return self.line(point[0])[point[1]:]

    def between(self, first: Position, last: Position) -> str:
        if first[0] == last[0]:
            return self.line(first[0])[first[1]:last[1]]
        return "".join([self.after(first), *self.lines[first[0]:last[0] - 1], self.before(last)])

    def tokens(self, origin: Position) -> Iterator[Token]:
        """The names and punctuation from a point on, without comments."""
        first, column = origin
        for number in range(first, len(self.lines) + 1):
            for match in re.compile(_TOKEN).finditer(self.line(number), column):
                if not match[0].startswith("#"):
                    yield Token(match[0], (number, match.start()), (number, match.end()))
            column = 0

    def token_at(self, point: Position) -> Token:
        """The next token; an empty one at the end of the file."""
        return next(self.tokens(point), Token("", point, point))

    def expect(self, node: Node, *names: str) -> Token:
        """The first token of a node. Python 3.11 misplaces some nodes inside f-strings."""
        token = self.token_at(self.start(node))
        if token.name not in names or token.start != self.start(node):
            raise CannotEdit
        return token

    def spelling(self, name: str, node: Node) -> str:
        """A name as it is next written from `node` on: the encoding may lack its normal form."""
        numbers = () if name.isascii() else range(node.lineno, len(self.lines) + 1)
        words = (word for number in numbers for word in re.findall(_WORD, self.line(number)))
        return next((word for word in words if unicodedata.normalize("NFKC", word) == name), name)

    def logical_next(self, point: Position) -> Position:
        """The next character of the logical line that is no blank."""
        while (rest := self.after(point).lstrip(" \t\f")).startswith("\\"):
            point = (point[0] + 1, 0)
        return point[0], len(self.line(point[0])) - len(rest)

    def starts_logical_line(self, point: Position) -> bool:
        above = self.line(point[0] - 1).strip()
        is_continued = above.endswith("\\") and not above.startswith("#")
        return not is_continued and not self.before(point).strip()

    def code_lines(self, first: int, step: int) -> Iterator[str]:
        """The lines from `first` on, upwards or downwards, that are not blank or a comment."""
        while line := self.line(first):
            if line.lstrip()[:1] not in ("", "#"):
                yield line
            first += step
