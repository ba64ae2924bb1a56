"""Which fixes are kept, and what stays as it was."""

import re

import pytest

from benchmarks.fixes import lint
from flake8_scopes import check
from flake8_scopes.findings import Edit, Finding, Fix
from flake8_scopes.fixes.loop import fix_source

from .support import needs


def fixed(text, **options):
    return fix_source(text.encode(), lint, **options).source.decode()


def nested(*lines):
    return "def f(x):\n def g():\n" + "".join(f"  {line}\n" for line in lines) + " return g\n"


@pytest.mark.parametrize("before, after", [
    ("def f():\n global a, b, c\n global d\n", "def f():\n pass\n"),
    ("def f(): global a; global b\n", "def f(): pass\n"),
    ("def f():\n global a\n if f:\n  global a\n  a()\n", "def f():\n if f:\n  a()\n"),
    ("global a, b\nif a:\n global c\n", "if a:\n pass\n"),
    ("def f():\n 'doc'\n global a\n 'text'\n", "def f():\n 'doc'\n 'text'\n"),
    ("def f():\n global a, b\n 'text'\n b = 1\n", "def f():\n global b\n 'text'\n b = 1\n"),
    ("def f():\n global a\n b\n 'text'\n", "def f():\n b\n 'text'\n"),
    ("class C:\n global a\n b = a\n", "class C:\n b = a\n"),
    ("class C(B):\n global a\n b = 1\n", "class C(B):\n b = 1\n"),
    (nested("nonlocal x", "eval('x'), x"), nested("eval('x'), x")),
    (nested("nonlocal x", "return lambda: x"), nested("return lambda: x")),
    (nested("global a", "return locals(), a"), nested("return locals(), a")),
])
def test_safe_fixes(before, after):
    assert fixed(before) == after


@pytest.mark.parametrize("before, after", [
    ("def f():\n global a\n 'text'\n", "def f():\n 'text'\n"),
    ("global a\n'text'\n", "'text'\n"),
    ("class C(B):\n global a\n b = a\n", "class C(B):\n b = a\n"),
    ("class C(metaclass=M):\n global a\n b = a\n", "class C(metaclass=M):\n b = a\n"),
    pytest.param(
        "class C:\n global a\n type T = a\n", "class C:\n type T = a\n", marks=needs(12)
    ),
    *[
        (nested("nonlocal x", use), nested(use))
        for use in ["eval('y')", "exec(code, {})", "vars(g)", "table.query(text)", "y = 1; y()"]
    ],
    (nested("global x", "x += 1"), nested("nonlocal x", "x += 1")),
    (nested("global x", "x()"), nested("x()")),
    (nested("x()", "nonlocal x"), nested("x()")),
    (nested("x += 1", "nonlocal x"), nested("nonlocal x", "x += 1")),
    (nested("nonlocal x", "x: int = 1"), nested("nonlocal x", "x = 1")),
    ("x = 0\n" + nested("x()", "global x"), "x = 0\n" + nested("global x", "x()")),
    ("a = 0\ndef f():\n nonlocal a\n a()\n", "a = 0\ndef f():\n a()\n"),
    ("a = 0\ndef f():\n a += 1\n nonlocal a\n", "a = 0\ndef f():\n global a\n a += 1\n"),
    ("a = 0\nglobal a, c\nnonlocal b\n", "a = 0\n"),
    ("def f():\n a = b = 1\n global a, b\n", "def f():\n global b\n global a\n a = b = 1\n"),
    ("class C:\n a = 1\n global a\n", "class C:\n global a\n a = 1\n"),
])
def test_unsafe_fixes(before, after):
    assert fixed(before) == before
    assert fixed(before, unsafe=True) == after


@pytest.mark.parametrize("source", [
    *[
        nested("nonlocal x", use) for use in [
            "eval('x + 1')", "eval(code)", "exec(code, None)", "eval('locals()')", "locals()",
            "vars()", "[eval('x') for _ in f]", "table.query('a > @x')",
            "import sys; sys._getframe()", "return [x for x in f], lambda: x",
        ]
    ],
    nested("def h():", " nonlocal x", "return h, eval('x')"),
    "class C:\n global a\n exec('a = 1')\n b = a\n",
    "class C:\n global __module__\n",
    "class C:\n def m(self):\n  global __class__\n  return super()\n",
])
def test_a_declaration_with_an_effect_is_not_reported(source):
    assert not [finding for finding in lint(source) if finding.code.startswith("SCO1")]


@pytest.mark.parametrize("source", [
    "def f(a):\n global a\n",
    "def f():\n nonlocal a\n a = 1\n",
    "def f(a, a): pass\n",
    "def f():\n a: int\n global a\n",
    nested("global x", "nonlocal x", "x = 1"),
    pytest.param("def f[T]():\n def g():\n  nonlocal T\n  T = 1\n", marks=needs(12)),
])
def test_no_fix_is_offered_among_several(source):
    assert {(finding.code, finding.fix) for finding in lint(source)} == {("SCO110", None)}


def test_declarations_are_checked_in_stubs_too():
    source = "global a\n" + nested("global b", "nonlocal x") + nested("global x", "x = 1")
    codes = [finding.code for finding in check(source, is_stub=True)]
    assert codes == ["SCO103", "SCO102", "SCO101", "SCO104"]


def test_a_compiler_that_gives_up_counts_as_a_refusal(monkeypatch):
    def give_up(*arguments, **options):
        raise RecursionError

    monkeypatch.setattr("flake8_scopes.fixes.loop.compile", give_up, raising=False)
    assert fixed("global a\n") == "global a\n"


def test_only_the_declaration_next_to_a_string_stays():
    assert fixed("def f():\n global a\n global b\n 'text'\n") == "def f():\n global b\n 'text'\n"


@pytest.mark.parametrize("tail", ["def g(a, a): pass\n", "return\n"])
def test_a_file_that_would_not_compile_is_left_alone(tail):
    source = f"global a\n{tail}".encode()
    result = fix_source(source, lint, unsafe=True)
    assert result == (source, [], [finding._replace(fix=None) for finding in lint(source)])


def test_the_result_tells_what_was_fixed_and_what_is_left():
    result = fix_source(b"global a\nclass C(B):\n global b\n c = b\n", lint)
    assert [(finding.line, finding.code) for finding in result.applied] == [(1, "SCO103")]
    assert [(finding.line, finding.fix.title) for finding in result.remaining] == [
        (2, "Remove 'global b'")
    ]


@pytest.mark.parametrize("before, after", [
    (b"def f():\r\n a = 1\n global a\r b\r\n", b"def f():\r\n global a\r\n a = 1\n b\r\n"),
    (b"\n\r\ndef f():\r a = 1\n global a", b"\n\r\ndef f():\r global a\r a = 1\n"),
    (b"\xef\xbb\xbfglobal a\n\x0c\n# \xe2\x80\xa8\n", b"\xef\xbb\xbf\x0c\n# \xe2\x80\xa8\n"),
    (
        b"# coding: latin-1\ndef f():\n \xb5 = '\xe9'; global \xb5\n",
        b"# coding: latin-1\ndef f():\n global \xb5\n \xb5 = '\xe9'\n",
    ),
    (b"global a\n\n# coding: latin-1\n'\xc3\xa9'.x\n", None),
    (b"# coding: cp932\nglobal a\nb = '\x87\x90'\n", None),
])
def test_other_bytes_stay(before, after):
    assert fix_source(before, lint, unsafe=True).source == (after or before)


class Linter:
    """Reports each word `bad`, and offers the comment on its line as the replacement."""

    def __init__(self, word="bad"):
        self.word = word
        self.runs = 0

    def __call__(self, source):
        self.runs += 1
        return [
            Finding(number, word.start(), "X", "", "", word[0], fix=self.fix(number, word, line))
            for number, line in enumerate(source.decode().split("\n"), 1)
            for word in re.finditer(rf"\b{self.word}\w*", line.partition("#")[0])
        ]

    def fix(self, number, word, line):
        edit = Edit(number, word.start(), number, word.end(), line.partition("#")[2])
        return Fix("", (edit,), True)


@pytest.mark.parametrize("replacement", ["bad", "bad2", "1 + bad", "(", "return", "worse"])
def test_a_fix_that_does_not_hold_costs_no_other(replacement):
    source = f"bad #a\nbad #{replacement}\nbad #b\nworse\n".encode()
    result = fix_source(source, Linter(), audit=Linter("worse"))
    assert result.source == f"a #a\nbad #{replacement}\nb #b\nworse\n".encode()
    assert [(finding.line, finding.fix) for finding in result.remaining] == [(2, None)]


def test_a_fix_that_is_wrongly_blamed_gets_its_own_trial():
    result = fix_source(b"bad #bad2\nbad2 #good\n", Linter())
    assert result.source == b"bad #bad2\ngood #good\n"


def test_many_fixes_take_few_runs_of_the_linter():
    linter = Linter()
    result = fix_source(b"bad #good\nbad #bad\n" * 300, linter)
    assert result.source == b"good #good\nbad #bad\n" * 300
    assert linter.runs < 30


def test_a_file_without_fixes_is_linted_once():
    linter = Linter()
    assert fix_source(b"good\n", linter, audit=linter) == (b"good\n", [], [])
    assert linter.runs == 1
