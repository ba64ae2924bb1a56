"""How far a run has come, and what it found."""

from __future__ import annotations

import sys
import time

from .linting import Job, Result
from .sources import FAILURES
from .terminal import Terminal, is_interactive

_PATIENCE = 1.0  # seconds
_REDRAW_INTERVAL = 0.1
_OUTCOMES = {
    "check": "{found}", "diff": "{found}, would fix {changed}",
    "fix": "fixed {changed}, {found} left", "add-noqa": "marked {changed} with noqa, {found} left",
}


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


class Summary:
    def __init__(self, job: Job) -> None:
        self._job = job
        self.findings = 0
        self.has_failed = False
        self._files = self._failed_files = self._changed = self._safe = self._unsafe = 0

    def add(self, result: Result) -> None:
        failures = sum(finding.code in FAILURES for finding in result.findings)
        self.findings += len(result.findings) - failures
        self.has_failed |= failures > 0
        self._files += 1
        self._failed_files += failures > 0
        self._changed += result.changed
        kinds = [finding.fix.is_safe for finding in result.findings if finding.fix]
        self._safe += kinds.count(True)
        self._unsafe += kinds.count(False)

    def show(self, terminal: Terminal) -> None:
        if not self._files:
            terminal.line("flake8-scopes: no Python files or notebooks found, so none was checked")
            return
        action = self._job.action
        found = _count(self.findings, "finding") if self.findings else "no findings"
        parts = [_OUTCOMES[action].format(changed=self._changed, found=found)]
        if self._safe and action != "diff":
            parts.append(f"{self._safe} fixable with --fix")
        if self._unsafe and action != "diff":
            parts.append(f"{self._unsafe} fixable with --fix --unsafe-fixes")
        if self._failed_files:
            parts.append(f"{_count(self._failed_files, 'file')} failed")
        text = f"Checked {_count(self._files, 'file')}: {', '.join(parts)}."
        terminal.line(terminal.paint(text, "bold" if self.findings or self.has_failed else "green"))


class Progress:
    """A counter on the terminal, once a run has taken a while."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._done = 0
        self._shown = ""
        self._next_draw = time.monotonic() + _PATIENCE if is_interactive(sys.stderr) else None

    def advance(self) -> None:
        self._done += 1
        if self._next_draw is not None and (now := time.monotonic()) >= self._next_draw:
            self._next_draw = now + _REDRAW_INTERVAL
            self._shown = f"Checked {self._done:,} of {self._total:,} files"
            print(f"\r{self._shown}", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._shown:
            print(f"\r{' ' * len(self._shown)}\r", end="", file=sys.stderr, flush=True)
            self._shown = ""

    close = clear
