"""JSON. As in flake8's output, columns count characters from 1; an end is exclusive."""

from __future__ import annotations

import json
from typing import Any

from ...check import Layout
from ...findings import Finding, Fix, Place
from ..linting import Result
from ..terminal import Terminal
from .text import Format, relative_path

Record = dict[str, Any]


class Json(Format):
    """An array, with one finding a line."""

    def __init__(self, terminal: Terminal, opening: str = "[") -> None:
        super().__init__(terminal)
        self._pending = opening  # a line, which gets its comma once another record follows
        self._separator = ""

    def add(self, result: Result, finding: Finding) -> None:
        self._terminal.line(self._pending + self._separator)
        self._pending, self._separator = json.dumps(self._record(result, finding)), ","

    def finish(self, is_complete: bool) -> None:
        self._terminal.line(self._pending + "\n" * bool(self._separator) + self._end(is_complete))

    def _end(self, is_complete: bool) -> str:
        return "]"

    def _record(self, result: Result, finding: Finding) -> Record:
        def labelled(places: tuple[Place, ...]) -> list[Record]:
            return [{**_position(place, result.layout), "label": place.label} for place in places]

        return {
            "file": relative_path(result.path), **_position(finding, result.layout),
            "code": finding.code, "name": finding.name, "message": finding.message,
            "problem": finding.problem, "advice": finding.advice,
            "places": labelled(finding.places), "path": labelled(finding.path),
            "fix": _fix(finding.fix) if finding.fix else None,
        }


def _position(spot: Finding | Place, layout: Layout) -> Record:
    cell, line = layout.cell_and_line(spot.line)
    first = spot.column + 1
    return {"cell": cell, "line": line, "column": first, "end_column": first + spot.length}


def _fix(fix: Fix) -> Record:
    edits = [
        edit._replace(column=edit.column + 1, end_column=edit.end_column + 1)._asdict()
        for edit in fix.edits
    ]
    return {"title": fix.title, "safe": fix.is_safe, "edits": edits}
