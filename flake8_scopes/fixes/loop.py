"""Apply a file's fixes, and keep those that hold.

A fix holds if the result compiles, its finding is gone, and no new one appears. A round tries
all fixes that do not overlap at once, and drops those that are to blame until the rest hold.
Every round lowers the number of findings, and depends on nothing but the source, so the rounds
end, and a second run ends where the first did.
"""

from __future__ import annotations

import warnings
from bisect import bisect_left, insort
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..findings import Edit, Finding
from .document import Document, Revision

Lint = Callable[[bytes], Sequence[Finding]]
Fault = tuple[int, str]  # an offset in the new text, and the name that is wrong there

# Blame is a guess, so this many fixes get a trial of their own before a round gives up.
_SINGLE_TRIALS = 20


class Fixed(NamedTuple):
    source: bytes
    applied: list[Finding]  # each with the position that it had when it was fixed
    remaining: list[Finding]  # in `source`; a fix that was tried and did not hold is taken off


class _State(NamedTuple):
    document: Document
    findings: Sequence[Finding]
    audited: Sequence[Finding]
    compiles: bool


def fix_source(
    source: bytes, lint: Lint, *, unsafe: bool = False, audit: Lint = lambda source: ()
) -> Fixed:
    """Apply the safe fixes of a file's findings, or with `unsafe` all, until none is left.

    `lint` gives the findings that count, with their fixes: those that are selected and that no
    `noqa` hides. `audit` gives further ones that a fix must not cause, whether they count or not;
    pass the default rules. What `lint` raises for `source` itself is passed on.
    """
    def is_wanted(finding: Finding) -> bool:
        return bool(finding.fix and (unsafe or finding.fix.is_safe))

    findings = lint(source)
    applied: list[Finding] = []
    if any(map(is_wanted, findings)):
        state = _State(Document(source), findings, audit(source), not _refusal(source))
        while step := _Round(state, lint, audit).run(list(filter(is_wanted, state.findings))):
            state, batch = step
            applied += batch
        # A file with scope errors only compiles once the last of them is fixed.
        if state.compiles:
            source, findings = state.document.source, state.findings
        else:
            applied = []
    remaining = [found._replace(fix=None) if is_wanted(found) else found for found in findings]
    return Fixed(source, applied, remaining)


def _refusal(source: bytes) -> int:
    """The line at which the compiler refuses a source; 0 if it compiles."""
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, "<fixed>", "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError, SystemError) as error:
        return getattr(error, "lineno", None) or 1
    return 0


def _edits(finding: Finding) -> tuple[Edit, ...]:
    return finding.fix.edits if finding.fix else ()


class _Round:
    def __init__(self, state: _State, lint: Lint, audit: Lint) -> None:
        self._state = state
        self._lint = lint
        self._audit = audit

    def run(self, wanted: list[Finding]) -> tuple[_State, list[Finding]] | None:
        """The state after some of the fixes, and their findings; None if none holds."""
        candidates = wanted
        while batch := self._compatible(candidates):
            outcome = self._try(batch)
            if isinstance(outcome, _State):
                return outcome, batch
            candidates = [finding for finding in candidates if finding not in outcome]
        for finding in wanted[:_SINGLE_TRIALS] if len(wanted) > 1 else ():
            if isinstance(outcome := self._try([finding]), _State):
                return outcome, [finding]
        return None

    def _compatible(self, candidates: list[Finding]) -> list[Finding]:
        """Those whose edits overlap none of an earlier one, unless the fix is the very same."""
        batch, chosen = [], set()
        taken: list[tuple[int, int]] = []
        for finding in candidates:
            edits = _edits(finding)
            if edits not in chosen:
                spans = [self._claim(edit) for edit in edits]
                if any(_overlaps(taken, span) for span in spans):
                    continue
                for span in spans:
                    insort(taken, span)
                chosen.add(edits)
            batch.append(finding)
        return batch

    def _claim(self, edit: Edit) -> tuple[int, int]:
        """Whole statements can be inserted at one point. Other insertions claim what follows."""
        first, last = self._state.document.span(edit)
        return first, last + (first == last and not edit.text.endswith(("\n", "; ")))

    def _try(self, batch: list[Finding]) -> _State | set[Finding]:
        """The state after a batch, or the findings whose fixes are to blame if it does not hold."""
        old = self._state
        try:
            revision = Revision(old.document, {edit for found in batch for edit in _edits(found)})
            new = revision.new
            line = _refusal(new.source)
            if line and old.compiles:
                return _blame(revision, batch, [(new.offset(line, 0), "")])
            state = _State(new, self._lint(new.source), self._audit(new.source), not line)
        except (SyntaxError, ValueError):
            return {batch[0]}
        unfixed = set(old.findings).difference(batch)
        faults = _new(revision, list(unfixed), state.findings)
        faults += _new(revision, old.audited, state.audited)
        return _blame(revision, batch, faults) if faults else state


def _overlaps(taken: list[tuple[int, int]], span: tuple[int, int]) -> bool:
    """`taken` is sorted, and its spans do not overlap."""
    index = bisect_left(taken, span)
    neighbours = taken[max(index - 1, 0):index + 1]
    return any(first < span[1] and span[0] < last for first, last in neighbours)


def _new(revision: Revision, before: Sequence[Finding], after: Sequence[Finding]) -> list[Fault]:
    known = {(revision.moved(old.line, old.column), old.name, old.code) for old in before}
    found = [(revision.new.offset(new.line, new.column), new.name, new.code) for new in after]
    return [entry[:2] for entry in found if entry not in known]


def _blame(revision: Revision, batch: list[Finding], faults: list[Fault]) -> set[Finding]:
    """For each fault, the nearest of the fixes that are about its name, or else of all."""
    placed = sorted((revision.moved(found.line, found.column), found) for found in batch)
    by_name: dict[str, list[tuple[int, Finding]]] = {}
    for entry in placed:
        by_name.setdefault(entry[1].name, []).append(entry)
    blamed = set()
    for offset, name in faults:
        suspects = by_name.get(name, placed)
        index = bisect_left(suspects, (offset,))
        nearby = suspects[max(index - 1, 0):index + 1]
        blamed.add(min(nearby, key=lambda near: abs(near[0] - offset))[1])
    return blamed
