"""Whatever plain flake8 can lint, we lint, under a cap on memory and time."""

import subprocess
import sys
from importlib.util import find_spec

import pytest

from benchmarks.shapes import SHAPES
from flake8_scopes import check

from .support import reports

resource = pytest.importorskip("resource")


def unbound_in(body):
    """The unbound name forces a flow graph through the deep code."""
    return f"def f(a):\n{body}\n    if a:\n        late = 1\n    return late\n"


def indented(opening, closing="", depth=95):
    lines = [f"{' ' * (4 + level)}{opening}" for level in range(depth)] + [
        " " * (4 + depth) + "a()"
    ]
    lines += [f"{' ' * (4 + level)}{closing}" for level in reversed(range(depth)) if closing]
    return unbound_in("\n".join(lines))


DEEP = {
    "operators": unbound_in("    x = " + " + ".join(["a"] * 2500)),
    "operators in a test": unbound_in("    if " + " + ".join(["a"] * 2500) + ": pass"),
    "calls": unbound_in("    a" + ".b()" * 1200),
    "negations": unbound_in("    assert " + "not " * 2500 + "a.b"),
    "conditionals": unbound_in("    x = " + "a if a.b else " * 2500 + "0"),
    "elifs": unbound_in("    if a.b: pass\n" + "    elif a.c: pass\n" * 2500),
    "lambdas": unbound_in("    x = " + "lambda: " * 2900 + "a"),
    "lambdas with parameters": unbound_in("    x = " + "lambda p: " * 2900 + "p"),
    "lambdas in a class": unbound_in("    class C: x = " + "lambda: " * 2900 + "a"),
    "brackets": unbound_in("    if " + "(a.b and " * 190 + "a" + ")" * 190 + ": pass"),
    "comprehensions": unbound_in("    " + "[" * 150 + "a" + " for _ in a]" * 150),
    "ifs": indented("if a.b:"),
    "loops": indented("for _ in a:"),
    "classes": indented("class C:"),
    "handlers": indented("try:", "except* E as e: pass"),
    "finally": indented("try:", "finally: a()"),
}


def cap():
    resource.setrlimit(resource.RLIMIT_CPU, (120, 120))
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))


@pytest.mark.parametrize("shape", DEEP)
def test_deep_code(shape):
    code = "import sys, flake8_scopes; print(*flake8_scopes.check(sys.stdin.read()), sep='\\n')"
    done = subprocess.run(
        [sys.executable, "-c", code], input=DEEP[shape], preexec_fn=cap, capture_output=True,
        text=True,
    )
    assert done.stderr == ""
    assert done.stdout.count("\n") == 1 and "SCO502 'late'" in done.stdout


@pytest.mark.skipif(bool(find_spec("bugbear")), reason="flake8-bugbear ends the run on this file")
def test_nested_lambdas_through_flake8(flake8):
    source = "x = " + "lambda: " * 2900 + "super()\n"
    done = flake8("--isolated", "--select=SCO", "-", stdin=source)
    assert done.stdout.count("\n") == 1 and "SCO403" in done.stdout


@pytest.mark.parametrize("shape", SHAPES)
def test_wide_code_does_not_hide_the_next_function(shape):
    source = SHAPES[shape](250) + "def last():\n    total += 1\n"
    last = check(source, enable=["SCO9"])[-1]
    assert (last.line, last.code) == (source.count("\n"), "SCO501")


@pytest.mark.parametrize("line", [" if b.n{0}: return\n", " assert b.n{0} > {0}\n"])
def test_unrelated_conditions_do_not_hide_a_miss(line):
    unrelated = "".join(map(line.format, range(500)))
    assert reports(f"def f(a):\n if a.b:\n  x = 1\n{unrelated} return x\n") == [(504, "SCO502")]
