"""The flow rules against the interpreter. Set SOUNDNESS_PROGRAMS for a long run."""

import os
import re

import pytest

from flake8_scopes import check

from . import flow_programs

pytestmark = pytest.mark.filterwarnings("ignore::SyntaxWarning")

PROGRAMS = int(os.environ.get("SOUNDNESS_PROGRAMS", 500))
UNBOUND = {"SCO501", "SCO502", "SCO503", "SCO904"}
READ = r"use\(([xy])\)"


def single_reads(source):
    """A variable gets one report, so each read is judged in a copy that has no other."""
    for read in re.finditer(READ, source):
        before = re.sub(READ, "1", source[:read.start()])
        after = re.sub(READ, "1", source[read.end():])
        yield before + read[0] + after, read[1], before.count("\n") + 1


def problem(source, name, line):
    succeeded, failed = flow_programs.run(source)
    found = [f for f in check(source, enable=["SCO904"]) if f.code in UNBOUND and f.name == name]
    if succeeded and any(f.code == "SCO501" and f.line == line for f in found):
        return "SCO501 on a read that can succeed"
    # The report may be on a `del`, which also needs a value.
    if line in failed and not found:
        return "the read fails and nothing is reported"
    return None


def test_each_read_agrees_with_the_interpreter():
    for seed in range(PROGRAMS):
        for source, name, line in single_reads(flow_programs.generate(seed)):
            assert not problem(source, name, line), source
