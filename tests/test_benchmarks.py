"""The benchmarks count what they say they count."""

import ast
import subprocess
import sys

import pytest

from benchmarks.mutants import mutated, mutations
from benchmarks.shapes import SHAPES

from .support import ROOT

FAULTY = "def f(a):\n    total += a\n    return total\n\ndef g(rows):\n    unused = rows\n"


@pytest.mark.parametrize("name", SHAPES)
def test_a_shape_is_a_program_that_grows(name):
    small, large = SHAPES[name](40), SHAPES[name](400)
    assert ast.parse(large).body and len(large) > 4 * len(small)


def test_each_mutation_changes_one_thing():
    source = "LIMIT = 1\ndef f(a):\n    'Text.'\n    if a < 1 and not a:\n        a.g(True)"
    count = len(list(mutations(ast.parse(source))))
    bodies = {" ".join(mutated(source, index).split()[6:]) for index in range(count)}
    assert bodies == {
        "if not (a < 1 and (not a)): a.g(True)", "if a < 1 or not a: a.g(True)",
        "if a <= 1 and (not a): a.g(True)", "if a < 2 and (not a): a.g(True)",
        "if a < 1 and a: a.g(True)", "if a < 1 and (not a): a.g(False)",
        "if a < 1 and (not a): pass",
    }


def score(tmp_path, *arguments):
    rows = ["total\t1-3\tunbound", "total\t5-6\tclosure", "unused\t5-6\tdeclaration"]
    (tmp_path / "fixes.tsv").write_text(
        "repository\tcommit\tpath\tvariable\twithin\tkind\n"
        + "".join(f"a/b\tHEAD\tm.py\t{row}\n" for row in rows)
    )
    command = [sys.executable, "-m", "benchmarks.real_fixes", tmp_path, *arguments]
    return subprocess.run(
        [*command, "--fixes", tmp_path / "fixes.tsv"], cwd=ROOT, capture_output=True, text=True
    )


@pytest.mark.parametrize("linter, catches, volume", [
    ("flake8-scopes", "1 0 0 0 1 33%", "16666.7"),
    ("pyflakes", "1 0 1 0 2 67%", "0.0"),  # its checks for typos and unused names are free
])
def test_real_fixes_are_scored_by_variable_and_range(tmp_path, linter, catches, volume):
    clone = tmp_path / "a" / "b"
    clone.mkdir(parents=True)
    (clone / "m.py").write_text(FAULTY)
    git = ["git", "-c", "user.name=a", "-c", "user.email=a@example.org", "-c", "commit.gpgsign=no"]
    for arguments in ["init"], ["add", "."], ["commit", "-m", "Add"]:
        subprocess.run([*git, *arguments], cwd=clone, check=True, capture_output=True)
    output = score(tmp_path, "--only", linter).stdout
    lines = [" ".join(line.split()) for line in output.split("\n")]
    assert f"{linter} {catches}" in lines
    assert f"{linter} {volume} 0.0 0.0 0.0 0.0 {volume}" in lines


def test_a_missing_clone_gets_its_command(tmp_path):
    done = score(tmp_path)
    assert done.returncode == 1 and "git clone --bare https://github.com/a/b " in done.stderr
