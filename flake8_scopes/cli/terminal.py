"""Colour, wrapping and source excerpts."""

from __future__ import annotations

import os
import shutil
import textwrap
import unicodedata
from typing import TextIO

from ..findings import Place

_CODES = {"bold": "1", "dim": "2", "red": "1;31", "green": "32", "yellow": "33", "cyan": "36"}
_MAX_WIDTH = 100
_EXCERPT_LIMIT = 200


def printable(text: str) -> str:
    """Source text and file names must not be able to send commands to the terminal."""
    if text.isprintable():
        return text
    text = text.replace("\t", "    ")
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def cells(text: str) -> int:
    """How many columns of a terminal the text takes."""
    if text.isascii():
        return len(text)
    return sum(
        0 if unicodedata.combining(char) else 1 + (unicodedata.east_asian_width(char) in "WF")
        for char in text
    )


def is_interactive(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


class Terminal:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        is_capable = is_interactive(stream)
        is_forced = os.environ.get("FORCE_COLOR", "") not in ("", "0")
        self._has_colour = (is_capable or is_forced) and not os.environ.get("NO_COLOR")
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

    def excerpt(self, number: int, source: str, indent: int, place: Place | None = None) -> None:
        """A numbered source line without its indentation, with a mark under a place."""
        margin = len(source) - len(source.lstrip())
        first = self.window(margin, place.column if place else 0)
        self.source_line(number, source, indent, first)
        if place:
            self.mark(number, source, indent, first, place, is_main=True)

    @staticmethod
    def window(margin: int, column: int) -> int:
        """The first column to show of a line, so that a very long one still shows `column`."""
        is_in_view = column < margin + _EXCERPT_LIMIT * 3 // 4
        return margin if is_in_view else column - _EXCERPT_LIMIT // 2

    def source_line(self, number: int, source: str, indent: int, first: int) -> None:
        rest = source[first:].rstrip()
        shown = printable(rest[:_EXCERPT_LIMIT]) + " ..." * (len(rest) > _EXCERPT_LIMIT)
        self.line(self.paint(_gutter(number, indent), "dim") + shown)

    def mark(
        self, number: int, source: str, indent: int, first: int, place: Place, is_main: bool
    ) -> None:
        padding = " " * cells(printable(source[first:place.column]))
        marked = source[place.column:place.column + min(place.length, _EXCERPT_LIMIT)]
        sign, style = ("^", "red") if is_main else ("-", "cyan")
        text = f"{sign * max(cells(marked), 1)} {printable(place.label)}".rstrip()
        gutter = "| ".rjust(len(_gutter(number, indent)))
        self.line(self.paint(gutter, "dim") + padding + self.paint(text, style))


def _gutter(number: int, indent: int) -> str:
    return f"{' ' * indent}{number:>4} | "
