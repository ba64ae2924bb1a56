"""The flow rules against the interpreter. Set SOUNDNESS_PROGRAMS for a long run."""

import os

import pytest

from flake8_scopes import check

from . import flow_programs

pytestmark = pytest.mark.filterwarnings("ignore::SyntaxWarning")

PROGRAMS = int(os.environ.get("SOUNDNESS_PROGRAMS", 1500))
UNBOUND = {"SCO501", "SCO502", "SCO503", "SCO904"}


def problems(seed):
    source = flow_programs.generate(seed)
    succeeded, failed = flow_programs.run(source)
    everything = check(source, enable=["SCO904"])
    findings = [finding for finding in everything if finding.code in UNBOUND]
    if any(finding.code == "SCO501" and finding.line in succeeded for finding in findings):
        yield "SCO501 on a read that can succeed"
    if not findings:
        for line in failed:
            if not flow_programs.is_documented_silence(source, line):
                yield f"line {line} fails and nothing is reported"
    # With its larger budget, SCO904's run may find a surer failure of the same name.
    if not {f.name for f in check(source)} <= {f.name for f in everything}:
        yield "a name is no longer reported when SCO904 is enabled"


def test_reports_agree_with_the_interpreter():
    for seed in range(PROGRAMS):
        assert not list(problems(seed)), flow_programs.generate(seed)
