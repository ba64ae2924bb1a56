"""What is reported on thousands of near misses of the other tests' programs does not drift.

Nobody has judged these findings: neighbours.txt only records them, as a count for each code and a
checksum. If a change is meant to move them, read what the failure prints, then run this file with
UPDATE_SNAPSHOTS=1.
"""

import os
import random
import textwrap
import zlib
from collections import Counter
from pathlib import Path

import pytest

from flake8_scopes import check

from . import flow_programs, test_advice, test_cases, test_closure_soundness, test_closures
from .neighbours import neighbours

pytestmark = pytest.mark.filterwarnings("ignore::SyntaxWarning")

SNAPSHOT = Path(__file__).with_name("neighbours.txt")


def checksum(text):
    return f"{zlib.crc32(text.encode()):08x}"


def families():
    """For each name, the programs and the Python to check them for."""
    for path in filter(test_cases.applies, test_cases.CASES):
        text = path.read_text("utf-8")
        yield f"{path.parent.name}/{path.stem}", neighbours(text), test_cases.oldest_for(text)
    for title, text in zip(test_advice.PARTS[::2], test_advice.PARTS[1::2]):
        yield f"advice/{title}", neighbours(text.strip().split("\n-> ")[0] + "\n"), (3, 11)
    for kind in "kept", "doubtful", "finished":
        yield f"closure_shapes/{kind}", closure_shapes(kind), (3, 11)
    for group in range(10):
        seeds = range(group * 60, group * 60 + 60)
        yield f"flow/{group}", ((flow_programs.generate(s), None) for s in seeds), (3, 11)
        yield f"loops/{group}", map(generated_loop, seeds), (3, 11)


def closure_shapes(kind):
    head = test_closures.HEAD
    for shape in test_closures.shapes(kind, None):
        source = f"{head}{textwrap.indent(shape.values[0], ' ' * 8)}\n"
        yield from neighbours(source, first_line=head.count("\n") + 1)


def generated_loop(seed):
    return test_closure_soundness.generate(random.Random(seed)), None


def described(finding):
    """Without columns, which differ between Pythons within f-strings."""
    places = [(place.line, place.label) for place in finding.places + finding.path]
    fix = finding.fix and (finding.fix.is_safe, [(e.line, e.text) for e in finding.fix.edits])
    return f"{finding.line}: {finding.code} {finding.message} {places} {fix}"


@pytest.fixture(scope="module")
def recorded():
    rows = dict(line.split("\t") for line in SNAPSHOT.read_text("utf-8").splitlines())
    yield rows
    if os.environ.get("UPDATE_SNAPSHOTS"):
        SNAPSHOT.write_text("".join(f"{name}\t{rows[name]}\n" for name in sorted(rows)), "utf-8")


@pytest.mark.parametrize(
    "name, programs, version", [pytest.param(*family, id=family[0]) for family in families()]
)
def test_findings_are_as_recorded(recorded, name, programs, version):
    counts, said = Counter(), []
    for number, (text, tree) in enumerate(programs):
        options = {"enable": ["SCO9"], "target_version": version, "fixes": True}
        findings = check(tree or text, lines=text.splitlines(keepends=True), **options)
        counts.update(finding.code[3:] for finding in findings)
        said += sorted(f"program {number}, line {described(finding)}\n" for finding in findings)
    row = " ".join([checksum("".join(said)), *(f"{c}:{n}" for c, n in sorted(counts.items()))])
    if os.environ.get("UPDATE_SNAPSHOTS"):
        recorded[name] = row
    assert row == recorded.get(name), "".join(said)
