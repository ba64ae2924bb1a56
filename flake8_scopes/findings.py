"""What users get. A flake8 line, the terminal's view, JSON and SARIF are all views of a finding.

Lines count from 1. Columns count characters, from 0.
"""

from typing import NamedTuple


class Place(NamedTuple):
    """Some characters of one line, and what happens there."""

    line: int
    column: int
    length: int
    label: str


class Edit(NamedTuple):
    """`text` takes the place of a stretch of source, which may be empty."""

    line: int
    column: int
    end_line: int
    end_column: int
    text: str


class Fix(NamedTuple):
    title: str
    edits: tuple[Edit, ...]
    is_safe: bool  # whether the program does the same afterwards


class Finding(NamedTuple):
    """One mistake. Findings sort by position."""

    line: int
    column: int
    code: str
    problem: str
    advice: str
    name: str  # the name that the mistake is about
    length: int = 1
    places: tuple[Place, ...] = ()  # the other places involved
    path: tuple[Place, ...] = ()  # one run that goes wrong, in order, up to the finding itself
    fix: Fix | None = None

    @property
    def message(self) -> str:
        return f"{self.problem}; {self.advice}" if self.advice else self.problem

    def __str__(self) -> str:
        return f"{self.line}:{self.column + 1}: {self.code} {self.message}"
