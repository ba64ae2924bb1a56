"""A project that uses ruff, and has no flake8 configuration."""

import sys

import pytest

from ..command.samples import UNBOUND, notebook
from .programs import git, run

PYPROJECT = """\
[project]
name = "sample"
requires-python = ">=3.9"

[tool.ruff.lint]
select = ["F401", "RUF100", "RUF102"]
external = {external}
"""


@pytest.mark.parametrize("external, status", [(["SCO"], 0), ([], 1)])
def test_adoption_beside_ruff(tmp_path, external, status):
    def tool(*arguments):
        return run(tmp_path, sys.executable, "-m", *arguments, check=False)

    (tmp_path / "pyproject.toml").write_text(PYPROJECT.format(external=external))
    (tmp_path / ".gitignore").write_text("generated.py\n")
    (tmp_path / "generated.py").write_text(UNBOUND)
    (tmp_path / "study.ipynb").write_text(notebook("%time 1", UNBOUND))
    (tmp_path / "old.py").write_text("import os; global x  # noqa: F401\n" + UNBOUND)
    git(tmp_path, "init")

    found = tool("flake8_scopes", "check", "--format=concise").stdout.splitlines()
    assert [line.partition(": ")[0] for line in found] == [
        "./old.py:1:12", "./old.py:4:5", "./study.ipynb:cell 2:3:5",
    ]
    assert tool("flake8_scopes", "check", "--add-noqa").returncode == 0
    assert tool("ruff", "check", "--fix", "--no-cache", "old.py").returncode == 0
    assert tool("flake8_scopes", "check").returncode == status
