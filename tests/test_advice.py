"""Advice for awkward programs. advice.txt has each after `== title`, with its expected reports.

A report is written `-> CODE advice`, with `[fix]` if it has one. The expectations are
model-labelled; running the programs proves the exceptions and the fixes.
"""

import re
from pathlib import Path

import pytest

from flake8_scopes import check
from flake8_scopes.fixes.loop import fix_source

_, *PARTS = re.split(r"(?m)^== (.*)\n", Path(__file__).with_name("advice.txt").read_text("utf-8"))


def lint(source):
    findings = check(source, enable=["SCO904"], fixes=True)
    return [finding for finding in findings if finding.code != "SCO201"]


def run(source):
    exec(source, {"__name__": "__main__"})


@pytest.mark.filterwarnings("ignore::ResourceWarning")
@pytest.mark.parametrize("text", PARTS[1::2], ids=PARTS[::2])
def test_advice(text):
    source, *expected = text.strip().split("\n-> ")
    findings = lint(source)
    assert [f"{f.code} {f.advice}{' [fix]' * bool(f.fix)}" for f in findings] == expected
    if any(finding.fix for finding in findings):
        run(fix_source(source.encode(), lint, unsafe=True).source)
    if named := re.findall(r"\b[A-Z]\w+Error\b", " ".join(f.problem for f in findings)):
        with pytest.raises(Exception) as raised:
            run(source)
        assert raised.typename in named
