"""No valid program makes the analysis or the explainer raise.

Set FUZZ_SECONDS for a long run, and FUZZ_SEED to start from another seed.
"""

import ast
import io
import itertools
import os
import random
import re
import time

import pytest

from flake8_scopes import check
from flake8_scopes.cli.document import Document
from flake8_scopes.cli.explain import explain
from flake8_scopes.cli.show import show_json, show_tree
from flake8_scopes.cli.sources import Script
from flake8_scopes.cli.terminal import Terminal

from . import flow_programs
from .oracle import programs

pytestmark = pytest.mark.filterwarnings("ignore::SyntaxWarning", "ignore::DeprecationWarning")

SECONDS = float(os.environ.get("FUZZ_SECONDS", 0))
FIRST_SEED = int(os.environ.get("FUZZ_SEED", 0))
# Names that rules treat specially, so that random programs get into those paths.
LOADED_NAMES = """
    super __class__ __classcell__ __new__ __init__ __private locals vars exec globals type list len
    range enumerate zip map property self _ append update submit suppress TYPE_CHECKING NameError
    Exception exit setattr dict partial
""".split()


def seeds(quick_count):
    deadline = time.monotonic() + SECONDS
    if SECONDS:
        return itertools.takewhile(
            lambda _: time.monotonic() < deadline, itertools.count(FIRST_SEED)
        )
    return range(quick_count)


def with_loaded_names(source, pattern, seed):
    choose = random.Random(seed).choice
    names = {
        name: choose([name, choose(LOADED_NAMES)]) for name in sorted(re.findall(pattern, source))
    }
    renamed = re.sub(pattern, lambda match: names[match[0]], source)
    try:
        ast.parse(renamed)
    except SyntaxError:  # `_` cannot be captured by a pattern
        return source
    return renamed


def exercise(source):
    before = ast.dump(tree := ast.parse(source), include_attributes=True)
    document = Document("fuzz.py", Script(source.encode()), None, [])
    lines = list(document.lines.values())
    for version in ("3.11", "3.12", "3.15"):
        for finding in check(tree, lines=lines, enable=["SCO9"], target_version=version):
            assert finding.column < len(lines[finding.line - 1]), source
    assert ast.dump(tree, include_attributes=True) == before
    terminal = Terminal(io.StringIO())
    show_tree(document, terminal)
    show_json(document, terminal)
    for line in range(1, min(len(document.lines), 25) + 1):
        explain(document, line, None, terminal)


def test_programs_from_the_grammar():
    generator = pytest.importorskip("pysource_codegen")
    for seed in seeds(12):
        try:
            source = generator.generate(seed, node_limit=300, depth_limit=6)
        except Exception:  # the generator does not know all of the newest syntax
            continue
        exercise(source)
        for variant in range(8):
            exercise(with_loaded_names(source, r"\bname_\d+", seed * 8 + variant))


def test_programs_with_colliding_names():
    for seed in seeds(120):
        exercise(with_loaded_names(programs.generate(seed), r"\b[abc]\b", seed))
        exercise(with_loaded_names(flow_programs.generate(seed), r"\b(?:x|y|use|risk)\b", seed))
