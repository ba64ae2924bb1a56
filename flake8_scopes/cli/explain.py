"""`flake8-scopes explain`: the names at one place, each with its lookup and findings."""

from __future__ import annotations

from collections.abc import Iterable

from ..findings import Finding, Place
from ..rules.wording import describe
from .document import Document, Occurrence
from .lookup import Lookup, Remark
from .quoting import location, quote_finding
from .terminal import Terminal, printable

_STYLES = {
    "found": "green", "bound": "green", "passed": "dim", "skipped": "yellow", "hidden": "yellow",
    "missed": "yellow", "unknown": "yellow", "missing": "red", "unbound": "red",
}
_MARGIN = 9
_MAX_EXCERPTS = 5


def explain(document: Document, line: int, column: int | None, terminal: Terminal) -> None:
    """`column` counts from 0. If no name stands there, the whole line is explained."""
    where = location(document.name, document.layout, line)
    if not document.source.is_python(line):
        terminal.line(f"{where}: this line is for IPython, and is skipped")
        return
    on_line = document.occurrences(line)
    at_column = [
        found for found in on_line
        if column is not None
        and 0 <= column - found.column < document.locator.length_at((line, found.column))
    ]
    findings = [finding for finding in document.findings if finding.line == line]
    distinct: dict[object, Occurrence] = {}
    for found in at_column or on_line:
        distinct.setdefault((found.scope, found.name, found.verb), found)
    for position, occurrence in enumerate(distinct.values()):
        if position:
            terminal.line()
        own = [finding for finding in findings if _is_about(finding, occurrence, on_line)]
        findings = [finding for finding in findings if finding not in own]
        _explain_name(document, occurrence, terminal)
        _show_findings(document, own, terminal)
    if not at_column:
        if ignored := document.unrecorded_names(line):
            names = ", ".join(map(repr, ignored))
            terminal.line("\n" * bool(on_line) + f"Never evaluated, so never looked up: {names}.")
        elif not on_line:
            terminal.line(f"{where}: no names on this line")
        _show_findings(document, findings, terminal)


def _is_about(finding: Finding, occurrence: Occurrence, on_line: list[Occurrence]) -> bool:
    """A finding belongs to the name at its column, or else to any name that it mentions."""
    if any(finding.column == other.column for other in on_line):
        return finding.column == occurrence.column
    return finding.name == occurrence.name


def _explain_name(document: Document, occurrence: Occurrence, terminal: Terminal) -> None:
    line, column = occurrence.line, occurrence.column
    place = terminal.paint(f"{location(document.name, document.layout, line, column)}:", "dim")
    name = terminal.paint(repr(occurrence.name), "bold")
    terminal.line(f"{place} {name} is {occurrence.verb} in {describe(occurrence.scope)}")
    length = document.locator.length_at((line, column))
    number = document.layout.cell_and_line(line)[1]
    terminal.excerpt(number, document.lines[line], 0, Place(line, column, length, ""))
    lookup = Lookup(document, occurrence)
    if mangling := lookup.mangling():
        terminal.paragraph(mangling, 2)
    if occurrence.verb != "an attribute":
        _show_remarks("Lookup", lookup.steps(), document, line, terminal)
        _show_remarks("Value", lookup.values(), document, line, terminal)


def _show_remarks(
    title: str, remarks: Iterable[Remark], document: Document, line: int, terminal: Terminal
) -> None:
    for position, (verdict, text, lines) in enumerate(remarks):
        if list(lines) == [line]:  # it stands just above
            text, lines = f"{text.removesuffix('.')} (this line).", []
        if not position:
            terminal.line(f"  {terminal.paint(title, 'bold')}")
        terminal.paragraph(text, 4, verdict.ljust(_MARGIN), _STYLES[verdict])
        shown_cell = document.layout.cell_and_line(line)[0]
        for number in lines[:_MAX_EXCERPTS]:
            cell, own = document.layout.cell_and_line(number)
            if cell != shown_cell:
                terminal.line(" " * (4 + _MARGIN) + terminal.paint(f"cell {cell}", "dim"))
                shown_cell = cell
            terminal.excerpt(own, document.lines[number], 2 + _MARGIN)
        if more := len(lines[_MAX_EXCERPTS:]):
            terminal.line(f"{' ' * (4 + _MARGIN)}and {more} more")


def _show_findings(document: Document, findings: list[Finding], terminal: Terminal) -> None:
    for finding in findings:
        is_opt_in = finding.code.startswith("SCO9")
        terminal.line(f"  {terminal.paint('Finding (opt-in)' if is_opt_in else 'Finding', 'bold')}")
        terminal.paragraph(f"{printable(finding.problem)}.", 4, finding.code.ljust(_MARGIN), "red")
        if finding.path:
            quote_finding(finding, document.lines, document.layout, terminal, 2 + _MARGIN)
        terminal.paragraph(f"{printable(finding.advice)}.", 4, "fix".ljust(_MARGIN), "green")
