"""The formats that are lines of text."""

from __future__ import annotations

import os
from contextlib import suppress

from ...findings import Finding
from ..linting import Result
from ..quoting import location, quote_finding
from ..terminal import Terminal, printable


def relative_path(path: str) -> str:
    """With forward slashes, and from the current folder if it lies within."""
    with suppress(ValueError):  # on another drive
        relative = os.path.relpath(path)
        path = os.path.abspath(path) if relative.split(os.sep)[0] == os.pardir else relative
    return path.replace(os.sep, "/")


class Format:
    """The plainest format is flake8's own: one line a finding."""

    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal

    def add(self, result: Result, finding: Finding) -> None:
        self._heading(result, finding, finding.message)

    def finish(self, is_complete: bool) -> None:
        """`is_complete` is whether every file could be checked."""

    def _heading(self, result: Result, finding: Finding, text: str) -> None:
        paint = self._terminal.paint
        place = location(result.path, result.layout, finding.line, finding.column)
        self._terminal.line(
            f"{paint(f'{place}:', 'bold')} {paint(finding.code, 'red')} {printable(text)}"
        )


class Full(Format):
    def add(self, result: Result, finding: Finding) -> None:
        terminal = self._terminal
        self._heading(result, finding, finding.problem)
        if result.lines:
            quote_finding(finding, result.lines, result.layout, terminal, 0)
        if finding.advice:
            terminal.paragraph(printable(finding.advice), 2, "help: ", "green")
        if fix := finding.fix:
            flags = "--fix" if fix.is_safe else "--fix --unsafe-fixes"
            terminal.paragraph(f"{printable(fix.title)} ({flags})", 2, "fix:  ", "green")
        terminal.line()


class GitHub(Format):
    """Workflow commands, which GitHub shows as annotations."""

    def add(self, result: Result, finding: Finding) -> None:
        path = relative_path(result.path)
        fields: dict[str, object] = {"title": f"flake8-scopes ({finding.code})", "file": path}
        if result.layout.cell_and_line(finding.line)[0] is None:
            first = finding.column + 1
            fields |= {"line": finding.line, "col": first, "endColumn": first + finding.length}
        properties = ",".join(
            f"{key}={_escaped(str(value)).replace(':', '%3A').replace(',', '%2C')}"
            for key, value in fields.items()
        )
        # The log shows only this text, so it repeats the position.
        place = location(path, result.layout, finding.line, finding.column)
        text = _escaped(printable(f"{place}: {finding.code} {finding.message}"))
        self._terminal.line(f"::error {properties}::{text}")


def _escaped(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")
