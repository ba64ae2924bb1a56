"""The manual tells the truth. UPDATE_DOCS=1 rewrites docs/rules.md from the rules' own text."""

import os
import re
import shlex
import subprocess
import sys

import pytest

from flake8_scopes import check
from flake8_scopes.cli import reference
from flake8_scopes.rules import RULES

from .support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MARKER = "<!-- Generated from the text beside each rule: see architecture.md. -->\n\n"


def test_rules_page_is_current():
    page = ROOT / "docs" / "rules.md"
    introduction = page.read_text("utf-8").partition(MARKER)[0]
    current = introduction + MARKER + reference.markdown()
    if os.environ.get("UPDATE_DOCS"):
        page.write_text(current, "utf-8")
    assert page.read_text("utf-8") == current


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.code)
def test_faulty_example_draws_its_code_and_the_repair_is_clean(rule):
    version = max(rule.since, sys.version_info[:2])

    def codes(text):
        return {
            f.code for f in check(reference.example(text), enable=["SCO9"], target_version=version)
        }

    assert codes(rule.faulty) == {rule.code}
    assert codes(rule.repaired) == set()
    compile(reference.example(rule.repaired), "<repaired>", "exec")


@pytest.mark.parametrize("page", ["README.md", "docs/command.md"])
def test_sample_output_is_real(page):
    samples = re.findall(r"```console\n\$ (.*)\n([^`]*)```", (ROOT / page).read_text("utf-8"))
    assert samples
    for command, expected in samples:
        program, *arguments = shlex.split(command.rpartition(" && ")[2])
        module = program.removeprefix(".venv/bin/").replace("-", "_")
        done = subprocess.run(
            [sys.executable, "-m", module, *arguments], cwd=ROOT, capture_output=True, text=True
        )
        assert done.stdout == expected


def test_readme_shows_the_example_as_it_is():
    example = (ROOT / "examples" / "shop.py").read_text("utf-8")
    assert f"```python\n{example}```" in (ROOT / "README.md").read_text("utf-8")


def test_api_examples_run():
    blocks = re.findall(r"```python\n([^`]*)```", (ROOT / "docs" / "api.md").read_text("utf-8"))
    assert all("assert" in block for block in blocks) and blocks
    exec("".join(blocks), {})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^#)][^)#]*)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
