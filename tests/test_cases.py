"""The programs in tests/cases: each is run to prove its outcome, and linted."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from flake8_scopes import check

CASES = sorted((Path(__file__).parent / "cases").glob("*/*.py"))


def applies(path):
    bounds = re.findall(r"^# python: (>=|<)3\.(\d+)$", path.read_text("utf-8"), re.M)
    return all((sys.version_info.minor >= int(minor)) == (sign == ">=") for sign, minor in bounds)


each_case = pytest.mark.parametrize(
    "path", list(filter(applies, CASES)), ids=lambda path: f"{path.parent.name}/{path.stem}"
)


@each_case
def test_program_ends_as_its_header_says(path):
    command = [sys.executable, "-I", "-S", "-W", "ignore", path]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    errors = re.findall(r"^(\w+(?:Error|Exception))\b", done.stderr, re.M)
    outcome = errors[-1] if done.returncode else "ok"
    assert f"# outcome: {outcome}\n" in path.read_text("utf-8"), done.stderr


@each_case
@pytest.mark.filterwarnings("ignore::SyntaxWarning")
@pytest.mark.parametrize("enable", [[], ["SCO9"]], ids=["default", "opt-in"])
def test_findings_match_the_markers(path, enable):
    text = path.read_text("utf-8")
    expected = [
        (number, code)
        for number, line in enumerate(text.split("\n"), 1)
        for code in re.findall(r"SCO\d{3}", line.partition("# expect:")[2])
        if enable or not code.startswith("SCO9")
    ]
    findings = check(text, enable=enable)
    assert sorted((finding.line, finding.code) for finding in findings) == sorted(expected)
    for finding in findings:
        assert "\n" not in finding.message and "; " in finding.message
