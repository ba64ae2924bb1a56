"""All fixes, on the cases and on generated programs in every file form."""

import ast
import os
import re
import subprocess
import sys
from collections import Counter

import pytest

from benchmarks.bytecode import compiled, outline
from benchmarks.fixes import lint
from flake8_scopes.fixes.document import Document, Revision
from flake8_scopes.fixes.loop import fix_source

from . import fixable_programs
from .oracle import programs
from .test_cases import CASES, applies
from .test_oracle import is_early_312

pytestmark = pytest.mark.filterwarnings("ignore::SyntaxWarning")
COUNT = int(os.environ.get("FIX_PROGRAMS", 150))

SAVED_AS = [
    lambda text: text.encode("utf-8-sig"),
    lambda text: text.replace("\n", "\r\n").encode(),
    lambda text: text.replace("\n", "\r").encode(),
    lambda text: f"# coding: latin-1\n{text}".encode("latin-1"),
]


def has_fix(path):
    source = path.read_bytes()
    return b"# fixed: ok" in source or any(finding.fix for finding in lint(source))


def outcome_of(source, folder):
    (folder / "case.py").write_bytes(source)
    command = [sys.executable, "-I", "-S", "-W", "ignore", folder / "case.py"]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize(
    "path", [path for path in CASES if applies(path) and has_fix(path)],
    ids=lambda path: f"{path.parent.name}/{path.stem}",
)
def test_a_fixed_case_ends_well(path, tmp_path):
    source = path.read_bytes()
    result = fix_source(source, lint, unsafe=True)
    if b"# fixed: ok" in source:
        assert not result.remaining
    # A case that still has a finding may still fail, but none that worked may break.
    if not result.remaining or b"# outcome: ok" in source:
        done = outcome_of(result.source, tmp_path)
        assert done.returncode == 0, done.stderr


def assert_safe_fixes_keep_the_bytecode(source):
    result = fix_source(source, lint)
    if result.applied and (before := compiled(source)):
        assert outline(compiled(result.source)) == outline(before), source.decode()
    return len(result.applied)


def assert_fixes_hold(source):
    result = fix_source(source, lint, unsafe=True)
    assert compiled(result.source) or result.source == source
    assert result.remaining == fix_source(result.source, lint, unsafe=True).remaining
    assert re.findall(rb"#.*", result.source) == re.findall(rb"#.*", source)
    if compiled(source):
        for finding in lint(source):
            if finding.fix:
                alone = Revision(Document(source), finding.fix.edits).new.source
                assert compiled(alone), (finding, source.decode())
    return result


def meaning(source):
    """Layout decides where a `pass` is left, and in which order declarations are added."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(getattr(node, "body", None), list):
            kept = [statement for statement in node.body if type(statement) is not ast.Pass]
            declarations = [part for part in kept if type(part) in (ast.Global, ast.Nonlocal)]
            node.body = sorted(declarations, key=ast.dump)
            node.body += [statement for statement in kept if statement not in declarations]
    return ast.dump(tree)


def test_generated_programs_in_every_form():
    codes = Counter()
    for seed in range(COUNT):
        plain, dense = fixable_programs.generate(seed)
        assert meaning(plain) == meaning(dense)
        assert_safe_fixes_keep_the_bytecode(dense.encode())
        result = assert_fixes_hold(dense.encode())
        assert meaning(result.source) == meaning(assert_fixes_hold(plain.encode()).source), seed
        save = SAVED_AS[seed % len(SAVED_AS)]
        assert fix_source(save(dense), lint, unsafe=True).source == save(result.source.decode())
        codes.update(finding.code for finding in result.applied)
    assert {"SCO102", "SCO103", "SCO105", "SCO110", "SCO501", "SCO504"} <= set(codes)


def test_the_last_line_of_a_file_with_carriage_returns_goes_whole():
    assert fix_source(b"a = 1\rglobal b\r", lint).source == b"a = 1\r"


@pytest.mark.skipif(is_early_312(), reason="the compiler itself crashes")
def test_safe_fixes_among_every_kind_of_scope():
    sources = (programs.generate(seed).encode() for seed in range(4 * COUNT))
    assert sum(map(assert_safe_fixes_keep_the_bytecode, sources)) > 10


@pytest.mark.parametrize("one, other", [
    ("def f():\n global a\n a = 1", "def f():\n a = 1"),
    ("def f():\n global a\n 'text'", "def f():\n 'text'"),
    ("def f(a):\n def g():\n  nonlocal a", "def f(a):\n def g():\n  pass"),
    ("class C:\n global a\n a = a", "class C:\n a = a"),
])
def test_the_comparison_sees_a_change(one, other):
    assert outline(compiled(one.encode())) != outline(compiled(other.encode()))
