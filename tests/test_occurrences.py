"""`Symbol.occurrences` is enough to rename a variable."""

import ast

import pytest

from flake8_scopes import analyze

from .support import needs


def renamed(source, symbol):
    lines = source.split("\n")
    for line, column, length, *_ in reversed(symbol.occurrences):
        lines[line - 1] = f"{lines[line - 1][:column]}NEW{lines[line - 1][column + length:]}"
    return "\n".join(lines)


@pytest.mark.parametrize("version", ["3.12", "3.14"])
@pytest.mark.parametrize("expected", [
    "NEW = 1; 'é', NEW.x, f(x=NEW); del NEW; NEW += 1",
    "def f():\n global y, NEW, NEW; x_ = 1 # x\n global \\\n  NEW\n NEW = 1\ndef g(x): x",
    "import a.x as NEW\nfrom x import x as NEW\nasync def NEW(x=NEW): x\nclass NEW(NEW): pass",
    "try: pass\nexcept E.x as NEW: NEW\nmatch NEW:\n case [*NEW] | {'x': 1, **NEW}: pass",
    "[x for x in NEW], [(NEW := y) for y in z], lambda: NEW",
    "NEW = 1\nclass C:\n y = NEW\n x = NEW\n z = x\n def m(self): return NEW, self.x",
    "NEW = 1\nclass C:\n x: NEW\n for x in NEW: x",
    "NEW = int\ndef f(x: NEW) -> NEW:\n y: x\ndef g():\n y: NEW\n (NEW): int",
    "from __future__ import annotations\nNEW = int\ndef f(x: NEW, y: [x for x in z]): z: x",
    "from __future__ import annotations\nNEW: NEW\ny: (lambda x: x)",
    pytest.param("type NEW = NEW\ndef f[x](a: x): x\ndef g[T: NEW](a: NEW): 0", marks=needs(12)),
])
def test_renaming_a_global(expected, version):
    source = expected.replace("NEW", "x")
    assert renamed(source, analyze(source, target_version=version).lookup("x")) == expected


def test_every_symbol_of_a_variable_gives_them_all():
    outer = analyze("def f(x):\n def g():\n  nonlocal x\n  x = x\n def h(x): pass").children[0]
    inner = outer.children[0]
    assert inner.lookup("x").occurrences == outer.lookup("x").occurrences
    assert [(*found[:4], found.scope) for found in outer.lookup("x").occurrences] == [
        (1, 6, 1, "binding", outer), (3, 11, 1, "nonlocal", inner), (4, 2, 1, "binding", inner),
        (4, 6, 1, "read", inner),
    ]


def test_spellings_of_one_name():
    source = "_C__ﬁ = 1\nclass C:\n def m(self):\n  global __fi\n  return __ﬁ"
    assert renamed(source, analyze(source).lookup("_C__fi")).count("NEW") == 3


def test_tree_with_and_without_its_lines():
    source = "def f():\n global size"
    for lines, column in (None, 1), (source.split("\n"), 8):
        (found,) = analyze(ast.parse(source), lines=lines).lookup("size").occurrences
        assert found[:4] == (2, column, 4, "global")
