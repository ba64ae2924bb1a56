"""Quote the source lines of a finding, each with what happens there."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..check import Layout
from ..findings import Finding, Place
from .terminal import Terminal, printable

_MAX_STEPS = 12


def location(path: str, layout: Layout, line: int, column: int | None = None) -> str:
    """As flake8 writes it, with the cell for a notebook. `explain` reads it back."""
    cell, line = layout.cell_and_line(line)
    parts = [printable(path), cell and f"cell {cell}", line, column is not None and column + 1]
    return ":".join(str(part) for part in parts if part)


def steps_of(finding: Finding) -> list[Place]:
    """Its path, ending with the finding itself."""
    own = Place(finding.line, finding.column, finding.length, "it goes wrong here")
    return [*finding.path] if finding.path[-1][:2] == own[:2] else [*finding.path, own]


def quote_finding(
    finding: Finding, lines: Mapping[int, str], layout: Layout, terminal: Terminal, indent: int
) -> None:
    """In source order; a path comes last, numbered, in the order in which it runs."""
    own = Place(finding.line, finding.column, finding.length, "")
    steps = steps_of(finding) if finding.path else []
    if len(steps) < 2:
        own, steps = steps[0] if steps else own, []
    taken = {step.line for step in steps}
    places = sorted({p[:2]: p for p in (*finding.places, own) if p.line not in taken}.values())
    numbered = [step._replace(label=f"{n}. {step.label}") for n, step in enumerate(steps, 1)]
    if len(numbered) > _MAX_STEPS:  # the numbers show the gap
        del numbered[_MAX_STEPS // 2:-_MAX_STEPS // 2]
    _quote([*places, *numbered], own, lines, layout, terminal, indent)


def _quote(
    places: Sequence[Place], own: Place, lines: Mapping[int, str], layout: Layout,
    terminal: Terminal, indent: int,
) -> None:
    margin = min(len(lines[place.line]) - len(lines[place.line].lstrip()) for place in places)
    shown_cell = layout.cell_and_line(own.line)[0]
    shown: tuple[int, int] | None = None
    for place in places:
        cell, number = layout.cell_and_line(place.line)
        if cell != shown_cell:
            terminal.line(" " * (indent + 2) + terminal.paint(f"cell {cell}", "dim"))
            shown_cell = cell
        source = lines[place.line]
        first = terminal.window(margin, place.column)
        if shown != (place.line, first):
            terminal.source_line(number, source, indent, first)
            shown = (place.line, first)
        terminal.mark(number, source, indent, first, place, is_main=place[:2] == own[:2])
