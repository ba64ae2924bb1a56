"""Check one file, and fix or mark it. This is all that a worker process runs."""

from __future__ import annotations

import gc
import sys
from collections.abc import Mapping
from typing import NamedTuple

from ..check import DEFAULT_RULES, PLAIN, Layout, check_tree, internal_error
from ..findings import Finding
from ..reports import Rule
from ..rules import RULES
from .opening import open_source
from .sources import FAILURES, UNREADABLE, Script, Unchecked, read_bytes

REWRITING = ("fix", "add-noqa")


class Job(NamedTuple):
    """What is to be done with every file."""

    codes: list[str]
    builtins: list[str]
    disable_noqa: bool
    action: str  # "check", "fix", "diff" or "add-noqa"
    unsafe_fixes: bool
    offers_fixes: bool  # whether the output tells of fixes that were not applied
    verbose: bool


class Task(NamedTuple):
    path: str
    target: str | None
    ignored: tuple[str, ...]  # by `per-file-ignores`
    stdin: bytes | None = None


class Result(NamedTuple):
    path: str
    findings: list[Finding]
    lines: Mapping[int, str] | None = None  # those that the findings mention
    layout: Layout = PLAIN
    changed: int = 0  # how many findings were fixed or marked
    output: bytes | None = None  # the diff, or the new source of stdin


def lint(job: Job, task: Task) -> Result:
    """Never raises: one file must not cost the others their results."""
    gc.disable()  # a tree is many objects and no garbage
    try:
        return _File(job, task).result()
    except Unchecked as error:
        failure = error.finding
    except Exception as error:
        if job.verbose:
            sys.excepthook(type(error), error, error.__traceback__)
        failure = internal_error(error)
    finally:
        gc.enable()
    return Result(task.path, [failure], output=task.stdin if job.action in REWRITING else None)


class _File:
    def __init__(self, job: Job, task: Task) -> None:
        self._job = job
        self._task = task
        self._rules = [rule for rule in RULES if rule.code in job.codes]
        self._data = read_bytes(task.path) if task.stdin is None else task.stdin
        self._source = open_source(task.path, self._data)
        self._wants_fixes = job.offers_fixes or job.action in ("fix", "diff")
        self._known: dict[tuple[bytes, bool], list[Finding]] = {}

    def result(self) -> Result:
        findings = self._findings(self._data)
        data, changed, remaining = self._data, 0, findings
        if self._job.action == "add-noqa" and findings:
            data = self._marked(findings)
            remaining = self._findings(data)
            changed = len(findings) - len(remaining)
        elif self._job.action != "check" and any(finding.fix for finding in findings):
            data, applied, remaining = self._fixed(data, self._job.unsafe_fixes)
            changed = len(applied)
        try:
            output = self._deliver(data)
        except Unchecked as error:
            unfixed = [finding._replace(fix=None) for finding in findings]
            data, changed, remaining, output = self._data, 0, [error.finding, *unfixed], None
        if self._job.action == "diff":
            return self._described(self._data, findings)._replace(changed=changed, output=output)
        remaining = self._with_proved_fixes(data, remaining)
        return self._described(data, remaining)._replace(changed=changed, output=output)

    def _described(self, data: bytes, findings: list[Finding]) -> Result:
        source = self._open(data)
        numbers = {found.line for found in findings}
        numbers.update(place.line for found in findings for place in found.places + found.path)
        lines = {number: source.lines[number - 1] for number in numbers if source.lines}
        return Result(self._task.path, findings, lines, source.layout if findings else PLAIN)

    def _open(self, data: bytes) -> Script:
        return self._source if data is self._data else open_source(self._task.path, data)

    def _findings(self, data: bytes) -> list[Finding]:
        """Those that count: selected, and hidden by no comment."""
        source = self._open(data)
        text = "" if self._job.disable_noqa else "".join(source.code).lower()
        if "noqa" in text and "flake8" in text:
            from .noqa import is_file_exempt

            if is_file_exempt(source.code):
                return []
        try:
            found = self._analysed(data, self._rules)
        except Unchecked as error:
            return [error.finding]
        found = [finding for finding in found if finding.code not in self._task.ignored]
        if found and "noqa" in text:
            from .noqa import not_silenced

            found = not_silenced(found, source.code)
        return sorted([*found, *source.failures], key=lambda finding: finding[:2])

    def _analysed(self, data: bytes, rules: list[Rule]) -> list[Finding]:
        key = (data, rules == self._rules)
        if key not in self._known:
            source = self._open(data)
            self._known[key] = check_tree(
                source.parse(), rules, source.code, [*self._job.builtins, *source.builtins],
                self._task.target, self._task.path.endswith(".pyi"),
                fixes=self._wants_fixes and source.layout is PLAIN, layout=source.layout,
            )
        return self._known[key]

    def _fixed(self, data: bytes, unsafe: bool) -> tuple[bytes, list[Finding], list[Finding]]:
        from ..fixes.loop import fix_source

        def audit(revised: bytes) -> list[Finding]:
            try:
                return self._analysed(revised, DEFAULT_RULES)
            except Unchecked as error:
                return [error.finding]

        try:
            return fix_source(data, self._findings, unsafe=unsafe, audit=audit)
        except (SyntaxError, UnicodeError):  # flake8 reads such a file, and Python does not
            return data, [], [found._replace(fix=None) for found in self._findings(data)]

    def _with_proved_fixes(self, data: bytes, findings: list[Finding]) -> list[Finding]:
        """Take off each fix that `--fix` would not keep."""
        kinds = {finding.fix.is_safe for finding in findings if finding.fix}
        proved = set()
        for is_safe in kinds if self._job.offers_fixes else ():
            _, applied, remaining = self._fixed(data, unsafe=not is_safe)
            # A fix that had to wait for another was applied at another position.
            fixed = {(f.code, f.name) for f in applied} - {(f.code, f.name) for f in remaining}
            proved |= {
                found for found in findings if found.fix and found.fix.is_safe == is_safe
                and (found in applied or (found.code, found.name) in fixed)
            }
        return [found if found in proved else found._replace(fix=None) for found in findings]

    def _marked(self, findings: list[Finding]) -> bytes:
        from .noqa import noqa_edits

        ours = [f for f in findings if f.code not in FAILURES and self._source.is_python(f.line)]
        edits = noqa_edits(ours, self._source.code) if ours else []
        try:
            return self._source.with_insertions(edits) if edits else self._data
        except (SyntaxError, ValueError):  # its encoding does not give the same bytes back
            return self._data

    def _deliver(self, data: bytes) -> bytes | None:
        """Write the new source, or return what goes to stdout in its place."""
        path, action = self._task.path, self._job.action
        if self._task.stdin is not None and action in REWRITING:
            return data
        if data == self._data:
            return None
        from .fixing import NotWritten, unified_diff, write_fixed

        if action == "diff":
            return unified_diff(path, self._data, data)
        try:
            write_fixed(path, self._data, data)
        except NotWritten as error:
            raise Unchecked(UNREADABLE, str(error)) from None
        return None
