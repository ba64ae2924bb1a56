"""What the manual says to turn off, we report. Each program has one real mistake, about `x`."""

import re
from itertools import product
from textwrap import indent

import pytest

from flake8_scopes import check

from ..support import ROOT


def function(*body, head="def f(a, b):"):
    return f"{head}\n{indent(chr(10).join(body), '    ')}\n"


OUTER = ["x = 1", "import x", "def x(): pass", "class x: pass", "for x in y: pass"]
READS = [
    "print(x)", "if a:\n    print(x)", "if x:\n    pass", "for c in a:\n    b(x)",
    "while a:\n    b(x.y)", "try:\n    b(x)\nexcept ValueError:\n    pass", "b(f'{x}')",
    "b([c for c in x])", "a or x()", "with x:\n    pass", "x[0] = 1", "assert a, x",
    "try:\n    b()\nexcept ValueError:\n    b(x)", "def g(c=x): pass",
]
BINDINGS = [
    "x = 2", "x += 1", "x, c = a", "x: int = 2", "for x in a: pass", "with a as x: pass",
    "b(x := 2)", "if b:\n    x = 2", "try:\n    b()\nexcept OSError as x:\n    pass",
]
IN_ONE_LOOP = [
    "for c in a:\n    b(x)\n    x = c", "while a:\n    x = b(x)", "while a:\n    x += 1",
    "for c in a:\n    if c:\n        b(x)\n    x = c",
    "for c in a:\n    if c:\n        b(x)\n    else:\n        x = c",
    "for c in a:\n    if b.y:\n        for d in c:\n            b(x[d])\n    else:\n        x = []",
    "if a:\n    b(x)\nelse:\n    x = 1", "b(lambda: (x, x := 1))",
]
LOOPS = ["for x in a:", "for c, x in a:", "while a:\n    x = a.pop()", "for c in a:\n    x = c.y"]
CLOSURES = [
    "b.append(lambda: x)", "b[x] = lambda: x", "b.y = lambda c: c + x", "b(lambda: x)",
    "b(y=lambda: x)", "b.connect(lambda: x)", "def g():\n    return x\nb.append(g)",
    "def g():\n    return x\nb(g)", "@b\ndef g():\n    return x", "yield lambda: x",
    "async def g():\n    return x\nb(g())", "b.append({'y': lambda: x})", "b = b.map(lambda c: x)",
    "class C:\n    def m(self):\n        return x\nb.append(C)", "b += [lambda: x]",
    "b.append(map(lambda c: x, a))", "b.append(b.partial(lambda c: x, 1))",
]
PROGRAMS = {
    "F823": [
        *(f"x = 1\n{function(*body)}" for body in product(READS, BINDINGS)),
        *(f"{outer}\n{function(body)}" for outer, body in product(OUTER, IN_ONE_LOOP)),
        *(function(outer, function(body)) for outer, body in product(OUTER, IN_ONE_LOOP)),
        *(function(outer, function(read, "x = 2")) for outer, read in product(OUTER, READS)),
    ],
    "F824": [
        *(f"x = 1\n{function('global x', read)}" for read in READS),
        *(function("x = 1", function("nonlocal x", read), "return f") for read in READS),
        "x = []\nclass C:\n    global x\n    x.append(1)\n",
        function("global x, y", "y = 1"),
        function("global x", function("x = 1", "return x"), "return f"),
    ],
    "F831": ["def f(x, x): pass", "def f(x, *x): pass", "lambda x, *, x: 0", "def f(x, **x): 0"],
    "F406": [function("from x import *"), "class C:\n    from x import *"],
    "B023": [
        *(function(loop, indent(use, "    ")) for loop, use in product(LOOPS, CLOSURES)),
        *(f"for x in a:\n{indent(use, '    ')}" for use in CLOSURES if "yield" not in use),
        "b = [lambda: x for x in a]", "b = {x: lambda: x for x in a}", "b(lambda: x for x in a)",
    ],
}


def turned_off():
    """From the manual's table: each code to turn off, and ours that take its place."""
    page = (ROOT / "docs" / "configuration.md").read_text("utf-8")
    rows = re.findall(r"^\| ([A-Z]\d+),[^|]*\|([^|]*)\| Turn it off", page, re.M)
    return {theirs: set(re.findall(r"SCO\d+", ours)) for theirs, ours in rows}


def test_every_row_has_programs():
    assert turned_off().keys() == PROGRAMS.keys()


@pytest.mark.parametrize("theirs", PROGRAMS)
def test_nothing_is_lost(flake8, tmp_path, theirs):
    ours, programs = turned_off()[theirs], PROGRAMS[theirs]
    for number, program in enumerate(programs):
        (tmp_path / f"{number}.py").write_text(program)
    output = flake8(f"--select=E9,SCO,{theirs},{','.join(ours)}").stdout
    codes = {program: set() for program in programs}
    for number, code in re.findall(r"^\./(\d+)\.py:\d+:\d+: (\w+)", output, re.M):
        codes[programs[int(number)]].add(code)
    reported = {program: found for program, found in codes.items() if theirs in found}
    assert len(reported) > len(programs) * 0.8 and "E999" not in output
    assert [(program, found) for program, found in reported.items() if not found & ours] == []


def test_f823_on_a_plain_global_needs_no_opt_in_rule():
    programs = [program for program in PROGRAMS["F823"] if program.startswith("x = 1")]
    failing = {"SCO501", "SCO502", "SCO503"}
    assert [text for text in programs if failing.isdisjoint(f.code for f in check(text))] == []
