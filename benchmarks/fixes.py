"""Fix real code in memory: safe fixes must keep the bytecode, and all fixes must compile."""

import argparse
import sys
import warnings
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from flake8_scopes import Finding, check
from flake8_scopes.cli.fixing import unified_diff
from flake8_scopes.fixes.document import Document, Revision
from flake8_scopes.fixes.loop import fix_source

from .bytecode import compiled, outline
from .corpus import python_files


def lint(source: bytes) -> list[Finding]:
    return check(source, fixes=True)


def _outcomes(path: Path, shows_diff: bool) -> Iterator[str]:
    source = path.read_bytes()
    try:
        findings = [finding for finding in lint(source) if finding.fix]
    except (SyntaxError, ValueError, RecursionError):
        return
    yield "files"
    before = compiled(source) if findings else None
    if not before:
        return
    # The loop drops what does not compile, so it takes each fix by itself to test the edits.
    document = Document(source)
    for finding in findings:
        assert finding.fix
        yield f"{finding.code} {'safe' if finding.fix.is_safe else 'unsafe'} fixes offered"
        if not compiled(Revision(document, finding.fix.edits).new.source):
            yield "FAULT: a fix does not compile"
    safe, full = fix_source(source, lint), fix_source(source, lint, unsafe=True)
    yield from ["safe fixes applied"] * len(safe.applied)
    yield from ["fixes applied with the unsafe ones"] * len(full.applied)
    if safe.applied:
        after = compiled(safe.source)
        is_same = after and outline(after) == outline(before)
        yield "files with the same bytecode" if is_same else "FAULT: safe fixes change the bytecode"
    if not compiled(full.source):
        yield "FAULT: the fixed file does not compile"
    if fix_source(full.source, lint, unsafe=True).source != full.source:
        yield "FAULT: a second run changes the file"
    if shows_diff:
        sys.stdout.buffer.write(unified_diff(str(path), safe.source, full.source))


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fixes", description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--diff", action="store_true", help="show what the unsafe fixes change")
    arguments = parser.parse_args()
    warnings.simplefilter("ignore")
    totals: Counter[str] = Counter()
    for folder in arguments.folders:
        for path in python_files(folder):
            for outcome in _outcomes(path, arguments.diff):
                totals[outcome] += 1
                if outcome.startswith("FAULT"):
                    print(f"{path}: {outcome}", flush=True)
    for outcome, count in sorted(totals.items()):
        print(f"{count:6} {outcome}")
    return any(outcome.startswith("FAULT") for outcome in totals)


if __name__ == "__main__":
    sys.exit(main())
