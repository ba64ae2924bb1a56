"""Jupyter notebooks."""

from __future__ import annotations

import io
import json
import re
from collections.abc import Iterable
from typing import Any

from ..findings import Edit
from .cells import Cells
from .magics import first_code_line, is_other_language, without_magics
from .sources import UNREADABLE, Script, Unchecked, parse_lines, split_lines

_JSON_STRING = r'("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?'
_JSON_CHARACTER = r"(?i:\\ud[89ab]..\\ud[c-f]..)|\\u....|\\?."


class Notebook(Script):
    """Its Python cells as one module, each below a line of its own."""

    builtins = ("In", "Out", "display", "get_ipython")
    layout: Cells

    def __init__(self, data: bytes) -> None:
        self._data = data
        self.layout = Cells()
        self.lines, self.code = [], []
        try:
            cells = _python_cells(json.loads(data))
        except (ValueError, RecursionError) as error:
            raise Unchecked(UNREADABLE, f"not a notebook, as its JSON is broken: {error}") from None
        except (KeyError, TypeError, AttributeError):
            raise Unchecked(UNREADABLE, "not a notebook in Jupyter's format 4") from None
        for number, text in cells.items():
            self._add(number, split_lines(text.removesuffix("\n") + "\n"))

    def _add(self, number: int, lines: list[str]) -> None:
        code = ["\n"] * len(lines) if is_other_language(lines) else without_magics(lines)
        # IPython lets a whole cell be indented.
        code.insert(0, "if True:\n" if first_code_line(code).startswith((" ", "\t")) else "\n")
        lines.insert(0, code[0])
        try:
            parse_lines(code)
        except Unchecked as error:
            line = len(self.lines) + min(max(error.finding.line, 2), len(lines))
            self.failures += (error.finding._replace(line=line),)
            code = ["\n"] * len(lines)
        for line, (written, analysed) in enumerate(zip(lines, code), len(self.lines) + 1):
            if written != analysed:
                self.layout.skip(line, written)
        self.layout.add(number, len(self.lines) + 1)
        self.lines += lines
        self.code += code

    def with_insertions(self, edits: Iterable[Edit]) -> bytes:
        text = self._data.decode()
        # The same document, with the offset of each string in the place of its value.
        offsets = json.loads(re.sub(
            _JSON_STRING, lambda found: found[0] if found[2] else f"{found.start()}",
            text.replace("\ufeff", " "),
        ))
        insertions = []
        for edit in edits:
            cell, line = self.layout.cell_and_line(edit.line)
            source = offsets["cells"][cell - 1]["source"]
            strings = source if isinstance(source, list) else [source]
            insertions.append((_offset_in_json(text, strings, line, edit.column), edit.text))
        for offset, inserted in sorted(insertions, reverse=True):
            text = text[:offset] + inserted + text[offset:]
        return text.encode()


def _offset_in_json(text: str, strings: list[int], line: int, column: int) -> int:
    """Where a character of a cell ends, given the offsets of the strings that make up the cell."""
    ends, characters = [], []
    for first in strings:
        _, last = json.JSONDecoder().raw_decode(text, first)
        for written in re.compile(_JSON_CHARACTER).finditer(text, first + 1, last - 1):
            ends.append(written.end())
            characters.append(json.loads(f'"{written[0]}"'))
    above = io.StringIO("".join(characters), newline="").readlines()[:line - 1]
    return ends[sum(map(len, above)) + column - 1]


def _python_cells(notebook: Any) -> dict[int, str]:
    metadata = notebook.get("metadata", {})
    language = (
        metadata.get("language_info", {}).get("name")
        or metadata.get("kernelspec", {}).get("language") or "python"
    )
    return {
        number: "".join(cell["source"]) for number, cell in enumerate(notebook["cells"], 1)
        if cell["cell_type"] == "code" and "python" in _language_of(cell, language).lower()
    }


def _language_of(cell: Any, default: str) -> str:
    return str(cell.get("metadata", {}).get("vscode", {}).get("languageId", default))
