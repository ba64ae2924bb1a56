"""A file's bytes, and edits to them that leave every other byte as it is."""

from __future__ import annotations

import io
from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from tokenize import detect_encoding

from ..findings import Edit


def _encoding_of(source: bytes) -> str:
    return detect_encoding(io.BytesIO(source).readline)[0]


class Document:
    def __init__(self, source: bytes) -> None:
        self.source = source
        self.encoding = _encoding_of(source)
        self.text = source.decode(self.encoding)
        self._lines = io.StringIO(self.text, newline="").readlines()
        self._starts = [0, *accumulate(map(len, self._lines))]

    def offset(self, line: int, column: int) -> int:
        return self._starts[min(line - 1, len(self._lines))] + column

    def span(self, edit: Edit) -> tuple[int, int]:
        return self.offset(edit.line, edit.column), self.offset(edit.end_line, edit.end_column)

    def line_end(self, number: int) -> str:
        """That of the line above, for a line to be inserted before line `number`."""
        line = self._lines[max(number - 2, 0)]
        return line[len(line.rstrip("\r\n")):]


class Revision:
    """A document after edits that do not overlap. Raises ValueError if other bytes would change."""

    def __init__(self, old: Document, edits: Iterable[Edit]) -> None:
        self._old = old
        self._ends: list[int] = []  # of the edits, in the old text
        self._shifts = [0]  # how far the text has moved after each
        parts, done = [], 0
        for edit in sorted(edits):
            first, last = old.span(edit)
            text = edit.text.replace("\n", old.line_end(edit.line))
            parts += [old.text[done:first], text]
            done = last
            self._ends.append(last)
            self._shifts.append(self._shifts[-1] + len(text) - (last - first))
        source = "".join([*parts, old.text[done:]]).encode(old.encoding)
        # Some encodings spell a character in two ways; a moved line may become a coding line.
        if old.text.encode(old.encoding) != old.source or _encoding_of(source) != old.encoding:
            raise ValueError("the edits would change how the file is encoded")
        self.new = Document(source)

    def moved(self, line: int, column: int) -> int:
        """The offset in the new text of a point of the old."""
        offset = self._old.offset(line, column)
        return offset + self._shifts[bisect_right(self._ends, offset)]
