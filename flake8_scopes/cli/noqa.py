"""`# noqa` comments: which findings they hide, by flake8's own code, and adding them."""

from __future__ import annotations

import argparse
import tokenize
from collections.abc import Iterator, Sequence

from flake8 import defaults
from flake8.violation import Violation

from ..findings import Edit, Finding

# What `FileProcessor` asks for. None of it concerns `noqa`.
_UNUSED_OPTIONS = argparse.Namespace(
    hang_closing=False, indent_size=4, max_line_length=79, max_doc_length=None, verbose=0,
)


def is_file_exempt(lines: Sequence[str]) -> bool:
    return any(map(defaults.NOQA_FILE.match, lines))


def not_silenced(findings: list[Finding], lines: list[str]) -> list[Finding]:
    # Tokenizing costs more than the analysis, so first ask whether any comment could apply.
    marked = {line for line in lines if "noqa" in line.lower()}
    if not any(_hides(line, code) for code in {f.code for f in findings} for line in marked):
        return findings
    from flake8.processor import FileProcessor

    processor = FileProcessor("", _UNUSED_OPTIONS, lines)
    return [
        finding for finding in findings
        if not _hides(processor.noqa_line_for(finding.line) or "", finding.code)
    ]


def _hides(text: str, code: str) -> bool:
    return bool(Violation(code, "", 0, 0, "", text).is_inline_ignored(False))


def noqa_edits(findings: list[Finding], lines: list[str]) -> list[Edit]:
    """Insertions that silence those of the findings that a comment can."""
    codes_on: dict[int, set[str]] = {}
    for finding in findings:
        codes_on.setdefault(finding.line, set()).add(finding.code)
    edits = []
    for first, last, comment in _stretches(lines):
        codes = ", ".join(sorted({
            code for number in range(first, last + 1) for code in codes_on.get(number, ())
        }))
        if not codes:
            continue
        line = lines[last - 1].removesuffix("\n")
        # flake8 heeds only the first match, even one in a string.
        above = "".join(lines[first - 1:last - 1])
        existing = defaults.NOQA_INLINE_REGEXP.search(above + line)
        if not existing:
            column, text = len(line.rstrip()), f"  # noqa: {codes}"
        elif comment is not None and existing.start() >= len(above) + comment:
            column = existing.start("codes") + len(existing["codes"].rstrip(", \t")) - len(above)
            text = f", {codes}"
        else:
            continue
        edits.append(Edit(last, column, last, column, text))
    return edits


def _stretches(lines: list[str]) -> Iterator[tuple[int, int, int | None]]:
    """The first and last of the lines that share a comment, and its column if there is one."""
    first, comment, open_strings = 1, None, 0
    for token in tokenize.generate_tokens(iter([*lines, ""]).__next__):
        kind = tokenize.tok_name[token.type]
        open_strings += kind.endswith("STRING_START") - kind.endswith("STRING_END")
        if kind == "COMMENT":
            comment = token.start[1]
        elif kind in ("NL", "NEWLINE"):
            if not open_strings:  # a comment in an f-string's field needs 3.12, and can change it
                yield first, token.start[0], comment
            first, comment = token.start[0] + 1, None
