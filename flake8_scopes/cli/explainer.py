"""The input and the errors of `explain`, `show` and `rule`."""

from __future__ import annotations

import argparse
import os
import re
import sys

from ..check import PLAIN
from . import UsageError, reference
from .arguments import STDIN
from .document import Document
from .explain import explain
from .opening import open_source
from .quoting import location
from .settings import Settings
from .show import show_json, show_tree
from .sources import UNPARSABLE, Unchecked, read_bytes
from .terminal import Terminal

# Whatever follows the position, such as flake8's code and message, is ignored.
_LOCATION = re.compile(
    r"(?P<file>.+?)(?::cell[ _]?(?P<cell>[0-9]{1,9}))?"
    r":(?P<line>[0-9]{1,9})(?::(?P<column>[0-9]{1,9}))?(?::.*)?", re.S
)


def _open(name: str, arguments: argparse.Namespace) -> Document:
    settings = Settings(arguments)
    is_stdin = name == "-" or (name == STDIN and not os.path.exists(name))
    name = STDIN if is_stdin else name
    try:
        source = open_source(name, sys.stdin.buffer.read() if is_stdin else read_bytes(name))
        return Document(name, source, settings.target_for(name), settings.builtins)
    except Unchecked as error:
        failure = error.finding
        place = f"{name}:{failure.line}" if failure.code == UNPARSABLE else name
        raise UsageError(f"{place}: {failure.problem}") from None


def _explain(arguments: argparse.Namespace, terminal: Terminal) -> None:
    text = " ".join(arguments.location).strip()
    given = _LOCATION.fullmatch(text)
    if not given:
        raise UsageError(f"expected FILE:LINE or FILE:LINE:COL, not {text!r}")
    document = _open(given["file"], arguments)
    line = _line_in(document, int(given["cell"]) if given["cell"] else None, int(given["line"]))
    explain(document, line, int(given["column"]) - 1 if given["column"] else None, terminal)


def _line_in(document: Document, cell: int | None, line: int) -> int:
    name, layout = document.name, document.layout
    if cell is None and layout is not PLAIN:
        raise UsageError(f"{name} is a notebook, so name the cell too: '{name}:cell 1:{line}'")
    positions = {number: layout.cell_and_line(number) for number in document.lines}
    numbers = {own: number for number, (within, own) in positions.items() if within == cell}
    if cell is not None and not numbers:
        raise UsageError(f"{name} has no Python cell {cell}")
    if line not in numbers:
        part = name if cell is None else f"cell {cell} of {name}"
        raise UsageError(f"{part} has no line {line}; it ends at line {len(numbers)}")
    for failure in document.source.failures:
        if positions[failure.line][0] == cell:
            raise UsageError(f"{location(name, layout, failure.line)}: {failure.problem}")
    return numbers[line]


def _show(arguments: argparse.Namespace, terminal: Terminal) -> None:
    (show_json if arguments.json else show_tree)(_open(arguments.file, arguments), terminal)


def _rule(arguments: argparse.Namespace, terminal: Terminal) -> None:
    if arguments.code is None:
        reference.show_table(terminal)
        return
    code = arguments.code.upper()
    code = f"SCO{code}" if code.isdigit() else code
    if code in reference.FAILURE_TEXTS:
        terminal.paragraph(reference.FAILURE_TEXTS[code])
    elif code in reference.BY_CODE:
        reference.show_rule(reference.BY_CODE[code], terminal)
    else:
        raise UsageError(f"there is no rule {arguments.code!r}; 'flake8-scopes rule' lists them")


COMMANDS = {"explain": _explain, "show": _show, "rule": _rule}
