"""Source text: parsing it, and finding the character column of a name in it."""

from __future__ import annotations

import ast
import io
import re
import threading
import unicodedata
from collections.abc import Iterator, Sequence
from importlib.util import decode_source

from .syntax import DEFINITIONS, Node, Position, end, start

Source = str | bytes | ast.Module

# A comment, or a run of the characters that the tokenizer accepts in a name.
_WORD = r"#.*|(?:\w|[^\x00-\x7f])+"
# Early releases of 3.11 and 3.12 raise SystemError if two threads build a tree at once.
_PARSER = threading.Lock()


def parse(source: Source) -> tuple[ast.Module, list[str] | None]:
    """The tree of `source`, and its lines if it came as text."""
    if isinstance(source, ast.Module):
        return source, None
    if isinstance(source, bytes) and source.endswith(b"\r"):
        source += b"\n"  # or the decoder would drop that line end, waiting for its second half
    text = decode_source(source) if isinstance(source, bytes) else source.removeprefix("\ufeff")
    lines = io.StringIO(text, newline=None).readlines()
    with _PARSER:
        return ast.parse("".join(lines)), lines


class Locator:
    """Finds names in source lines. Without lines it answers with the AST's positions."""

    def __init__(self, lines: Sequence[str] | None) -> None:
        self._lines = lines or ()
        self._words: dict[Node, tuple[dict[str, Position], Iterator[tuple[str, Position]]]] = {}

    def locate(self, node: Node, name: str | None = None) -> Position:
        """The line and 0-based character column of `name` within `node`, or of `node` itself."""
        if name and self._lines and (origin := _search_origin(node)):
            # Resume the scan: one statement may declare thousands of names.
            seen, words = self._words.setdefault(node, ({}, self._scan(origin, node.end_lineno)))
            while name not in seen and (word := next(words, None)):
                seen.setdefault(*word)
            if name in seen:
                return seen[name]
        return self._in_characters(start(node))

    def words_of(self, node: Node) -> dict[str, list[Position]]:
        """Where each word stands in a node that holds no strings."""
        found: dict[str, list[Position]] = {}
        last = self._in_characters(end(node))
        for word, position in self._scan(start(node), node.end_lineno) if self._lines else ():
            if position >= last:
                break
            found.setdefault(word, []).append(position)
        return found

    def length_at(self, position: Position) -> int:
        """The length of the name that starts at a located position, as the source spells it."""
        line = self._lines[position[0] - 1] if position[0] <= len(self._lines) else ""
        match = re.compile(_WORD).match(line, position[1])
        return len(match[0]) if match else 1

    def _in_characters(self, position: Position) -> Position:
        number, offset = position
        if number > len(self._lines) or (line := self._lines[number - 1]).isascii():
            return position
        return number, len(line.encode()[:offset].decode(errors="ignore"))

    def _scan(self, origin: Position, last_line: int) -> Iterator[tuple[str, Position]]:
        first_line, column = self._in_characters(origin)
        for number in range(first_line, min(last_line, len(self._lines)) + 1):
            for word in re.compile(_WORD).finditer(self._lines[number - 1], column):
                yield unicodedata.normalize("NFKC", word[0]), (number, word.start())
            column = 0


def _search_origin(node: Node) -> Position | None:
    """Where to start looking for a name that has no position of its own."""
    match node:
        case ast.ExceptHandler(type=before) | ast.Attribute(value=before):
            return end(before)
        case ast.MatchAs(pattern=ast.pattern() as last) | ast.MatchMapping(patterns=[*_, last]):
            return end(last)
        case ast.alias(asname=str()):
            return node.lineno, node.col_offset + len(node.name)
        case ast.Global() | ast.Nonlocal() | ast.MatchStar() | ast.MatchMapping():
            return start(node)
    starred_type_parameter = type(node).__name__ in ("TypeVarTuple", "ParamSpec")
    return start(node) if starred_type_parameter or isinstance(node, DEFINITIONS) else None
