"""Colour, wrapping and source excerpts."""

from __future__ import annotations

import os
import shutil
import textwrap
import unicodedata
from typing import TextIO

_CODES = {"bold": "1", "dim": "2", "red": "1;31", "green": "32", "yellow": "33", "cyan": "36"}
_MAX_WIDTH = 100
_EXCERPT_LIMIT = 200


def printable(text: str) -> str:
    """Source text and file names must not be able to send commands to the terminal."""
    text = text.replace("\t", "    ")
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def cells(text: str) -> int:
    """How many columns of a terminal the text takes."""
    return sum(
        0 if unicodedata.combining(char) else 1 + (unicodedata.east_asian_width(char) in "WF")
        for char in text
    )


class Terminal:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        is_capable = stream.isatty() and os.environ.get("TERM") != "dumb"
        self._has_colour = is_capable and not os.environ.get("NO_COLOR")
        self._width = min(shutil.get_terminal_size().columns if is_capable else 1000, _MAX_WIDTH)

    def paint(self, text: str, style: str) -> str:
        return f"\x1b[{_CODES[style]}m{text}\x1b[0m" if self._has_colour and text else text

    def line(self, text: str = "") -> None:
        print(text, file=self._stream)

    def paragraph(self, text: str, indent: int = 0, label: str = "", style: str = "bold") -> None:
        """Wrapped text, hanging under an optional label."""
        margin = " " * (indent + len(label))
        width = max(self._width - len(margin), 30)
        first, *rest = textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False)
        self.line(f"{' ' * indent}{self.paint(label, style)}{first}")
        for line in rest:
            self.line(margin + line)

    def excerpt(
        self, number: int, source: str, indent: int, column: int | None = None, length: int = 0
    ) -> None:
        """A numbered source line, with a mark under some of its characters."""
        source = source.rstrip()
        first = max(len(source) - len(source.lstrip()), (column or 0) - _EXCERPT_LIMIT // 2)
        shown = source[first:first + _EXCERPT_LIMIT]
        gutter = f"{' ' * indent}{number:>4} | "
        ellipsis = " ..." * (len(source) > first + _EXCERPT_LIMIT)
        self.line(self.paint(gutter, "dim") + printable(shown) + ellipsis)
        if column is not None:
            padding = " " * cells(printable(source[first:column]))
            mark = "^" * cells(source[column:column + length])
            self.line(
                self.paint("| ".rjust(len(gutter)), "dim") + padding + self.paint(mark, "cyan")
            )
