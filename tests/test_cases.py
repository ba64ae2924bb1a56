"""The programs in tests/cases: each is run to prove its outcome, and linted."""

import os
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


def oldest_for(text):
    """With this target, the messages are the same on each Python that runs the case."""
    return 3, max(map(int, re.findall(r"^# python: >=3\.(\d+)$", text, re.M)), default=11)


@each_case
@pytest.mark.filterwarnings("ignore::SyntaxWarning")
def test_messages_match_the_snapshot(path):
    text = path.read_text("utf-8")
    code = re.sub(r"(?m)^# message: .*\n", "", text)
    findings = check(code, enable=["SCO9"], target_version=oldest_for(code))
    current = code + "".join(f"# message: {finding}\n" for finding in findings)
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text(text := current, "utf-8")
    assert text == current
    said = " ".join(finding.message for finding in findings)
    for key, words in re.findall(r"^# (says|never): (.*)$", code, re.M):
        assert (words in said) == (key == "says")


@each_case
@pytest.mark.filterwarnings("ignore::SyntaxWarning")
def test_a_message_names_the_exception_that_python_raises(path):
    text = path.read_text("utf-8")
    outcome = re.findall(r"^# outcome: (\w+)", text, re.M)[0]
    problems = " ".join(finding.problem for finding in check(text, enable=["SCO9"]))
    named = re.findall(r"\b[A-Z]\w+Error\b(?!')", problems)
    assert outcome in named or not named or outcome in ("ok", "AssertionError")
