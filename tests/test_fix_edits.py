"""The text that each repair gives, wherever it stands."""

import ast
import io

import pytest

from flake8_scopes import ScopeKind, analyze
from flake8_scopes.fixes import fix_for
from flake8_scopes.fixes.document import Document, Revision
from flake8_scopes.repairs import Declare, DropImport, Freeze, Qualify, Undeclare

from .support import needs


def edited(source, make):
    """After the repair that `make` gives for the first function or lambda; None if refused."""
    scopes = analyze(source).table.scopes
    scope = next(scope for scope in scopes if scope.kind in (ScopeKind.FUNCTION, ScopeKind.LAMBDA))
    fix = fix_for(make(scope), io.StringIO(source).readlines())
    if not fix:
        return None
    assert not fix.is_safe and list(fix.edits) == sorted(fix.edits)
    text = Revision(Document(source.encode()), fix.edits).new.text
    compile(text, "<fixed>", "exec")
    return text


def edited_body(body, make):
    text = edited(f"def f():{body}", make)
    return text and text.removeprefix("def f():")


@pytest.mark.parametrize("before, after", [
    ("\n global x\n x()\n", "\n x()\n"),
    ("\n global x\n", "\n pass\n"),
    ("  # a\n\n # b\n global x\n\n # c\ny = 1\n", "  # a\n\n # b\n pass\n\n # c\ny = 1\n"),
    ("\n y()\n global x", "\n y()\n"),
    ("\n y()\n global x  \nz = 1\n", "\n y()\nz = 1\n"),
    ("\n 'doc'\n global x\n", "\n 'doc'\n"),
    ("\n global y\n global x\n", "\n global y\n pass\n"),
    ("\n global y; y = 1\n global x\n", "\n global y; y = 1\n"),
    ("\n if a:\n  global x\n else:\n  b\n", "\n if a:\n  pass\n else:\n  b\n"),
    ("\n global x  # why\n x()\n", "\n # why\n x()\n"),
    ("\n global x  # why\n", "\n pass  # why\n"),
    ("\n # C:\\\n global x\n x()\n", "\n # C:\\\n x()\n"),
    (" global x\n", " pass\n"),
    (" global x;\n", " pass\n"),
    (" global x; x()\n", " x()\n"),
    (" 'é' ; global x ;  # why\n", " 'é'  # why\n"),
    (" a; global x; b\n", " a; b\n"),
    ("\n global x \\\n  ; \\\n  b\n", "\n b\n"),
    ("\n global x \\\n; b\n c\n", "\n b\n c\n"),
    ("\n global y, x;b\n", "\n global y;b\n"),
    ("\n a; \\\n global x\n b\n", "\n a; \\\n pass\n b\n"),
    ("\n global \\\n  x\n b\n", "\n b\n"),
    ("\n\tglobal x, y\n", "\n\tglobal y\n"),
    ("\n global é,x , y\n", "\n global é,y\n"),
    ("\n global y, z, x  # why\n", "\n global y, z  # why\n"),
    ("\n global y, \\\n  x\n", "\n global y\n"),
    ("\n global x, y, x, z\n", "\n global y, z\n"),
    ("\n global ｘ, x\n b\n", "\n b\n"),
    ("\n global x\n if a:\n  global x, y\n def g():\n  global x\n",
     "\n if a:\n  global y\n def g():\n  global x\n"),
    (" global x; global x\n", " pass\n"),
    ("\n global x  # noqa: E501\n b\n", "\n # noqa: E501\n b\n"),
    ("\n global x  # no noqa\n b\n", "\n # no noqa\n b\n"),
    ("\n global x\n b  # noqa\n", "\n b  # noqa\n"),
    ("\n global x  # NOQA\n b\n", None),
    ("\n global x  # noqa: E1,SCO101\n b\n", None),
    ("\n global x  # noqa: F824\n b\n", None),
    ("\n global x  # flake8: noqa\n b\n", None),
])
def test_undeclare(before, after):
    assert edited_body(before, lambda scope: Undeclare(scope, "x")) == after


@pytest.mark.parametrize("before, after", [
    ("\n x = 1\n", "\n global x\n x = 1\n"),
    ("\n\tx = 1  # noqa", "\n\tglobal x\n\tx = 1  # noqa"),
    ('\n """Doc.\n # end"""\n x = 1\n', '\n """Doc.\n # end"""\n global x\n x = 1\n'),
    ("\n ('doc')\n\n # a\n # b\n x = 1\n", "\n ('doc')\n\n global x\n # a\n # b\n x = 1\n"),
    ("\n # type: () -> None\n x = 1\n", "\n # type: () -> None\n global x\n x = 1\n"),
    ("\n # 'a': why\n x = 1\n", "\n global x\n # 'a': why\n x = 1\n"),
    ("\n b'no doc'\n x = 1\n", "\n global x\n b'no doc'\n x = 1\n"),
    ("\n @(\n  a)\n @b\n def x(): pass\n", "\n global x\n @(\n  a)\n @b\n def x(): pass\n"),
    (" x = 1\n", " global x; x = 1\n"),
    (" \\\n x = 1\n", " \\\n global x; x = 1\n"),
    ("\n 'é'; x = 1\n", "\n 'é'; global x; x = 1\n"),
    ("\n x: int = 1\n", "\n global x\n x = 1\n"),
    ("\n x : (L['#=']) =(1)\n", "\n global x\n x =(1)\n"),
    ("\n x: L[\n  a] = 1  # why\n", "\n global x\n x = 1  # why\n"),
    ("\n x: L[\n'#'] = 1\n", "\n global x\n x = 1\n"),
    ("\n x: L[  # why\n  a] = 1\n", None),
    ("\n x: int\n x = 1\n", "\n global x\n x = 1\n"),
    ("\n (x): int = 1\n", "\n global x\n (x): int = 1\n"),
    ("\n global x\n x: int = 1\n", "\n global x\n x = 1\n"),
    ("\n nonlocal x  # why\n x = 1\n", "\n global x  # why\n x = 1\n"),
    ("\n 'doc'\n global y\n nonlocal x\n x = 1\n", "\n 'doc'\n global y\n global x\n x = 1\n"),
    ("\n if x:\n  global x\n x = 1\n", "\n global x\n if x:\n  pass\n x = 1\n"),
    ("\n global x\n x = 1\n global x, y\n", "\n global x\n x = 1\n global y\n"),
    ("\n 'doc'; x: int\n x = 1\n", None),
    (" x = 1; global x\n", " global x; x = 1\n"),
])
def test_declare(before, after):
    assert edited_body(before, lambda scope: Declare(scope, "global", "x")) == after


@pytest.mark.parametrize("before, after", [
    ("def f(a='''\n # '''):\n x = 1\n", "def f(a='''\n # '''):\n global x\n x = 1\n"),
    ("def f() -> '''\n # ''':\n x = 1\n", "def f() -> '''\n # ''':\n global x\n x = 1\n"),
    ("def f(x):\n x = 1\n", None),
    ("lambda: (x := 1)\n", None),
])
def test_declare_minds_the_header(before, after):
    assert edited(before, lambda scope: Declare(scope, "global", "x")) == after


def test_one_of_two_names_changes_its_keyword():
    source = "def f():\n x = 0\n def g():\n  global x, y\n  x = y = 1\n"
    text = edited(source, lambda scope: Declare(scope.children[0], "nonlocal", "x"))
    assert text == source.replace("global x, y", "nonlocal x\n  global y")


def test_names_keep_their_spelling():
    source = "class C:\n def f(s):\n  __µ: int = 1\n"
    text = edited(source, lambda scope: Declare(scope, "global", "__\u03bc"))
    assert text == "class C:\n def f(s):\n  global __µ\n  __µ = 1\n"
    assert edited("lambda: µ", lambda scope: Freeze(scope, "\u03bc")) == "lambda *, µ=µ: µ"


@pytest.mark.parametrize("before, after", [
    ("lambda: i", "lambda *, i=i: i"),
    ("'é', lambda é : i", "'é', lambda é, *, i=i : i"),
    ("lambda a=(':'): i", "lambda a=(':'), *, i=i: i"),
    ("lambda a, /,: i", "lambda a, /, *, i=i,: i"),
    ("lambda *a: i", "lambda *a, i=i: i"),
    ("lambda *a, b=2**2, c: i", "lambda *a, b=2**2, c, i=i: i"),
    ("lambda *, b: i", "lambda *, b, i=i: i"),
    ("lambda **k: i", "lambda *, i=i, **k: i"),
    ("lambda a=2**2, *b, ** k: i", "lambda a=2**2, *b, i=i, ** k: i"),
    ("f'{(lambda: i)}'", "f'{(lambda *, i=i: i)}'"),
    ("def f(): i", "def f(*, i=i): i"),
    ("@d(':')\nasync def f ( ) -> (a): i", "@d(':')\nasync def f (*, i=i ) -> (a): i"),
    ("def f(a: (b), /): i", "def f(a: (b), /, *, i=i): i"),
    ("def f(a: (b)): i", "def f(a: (b), *, i=i): i"),
    ("def f(\n a=(1),  # b: c)\n): i", "def f(\n a=(1), *, i=i,  # b: c)\n): i"),
    ("def f(a  # b\n): i", "def f(a, *, i=i  # b\n): i"),
    ("def f(a,  # **\n **k: b): i", "def f(a,  # **\n *, i=i, **k: b): i"),
    pytest.param("def f[T: (a), **P](): i", "def f[T: (a), **P](*, i=i): i", marks=needs(12)),
    pytest.param("def f[**P](**k): i", "def f[**P](*, i=i, **k): i", marks=needs(12)),
    ("lambda i: i", None),
    ("def f():\n global i\n i", None),
    ("lambda: i  # noqa: SCO201", None),
])
def test_freeze(before, after):
    assert edited(before, lambda scope: Freeze(scope, "i")) == after


def test_a_generator_takes_no_parameter():
    assert edited("lambda: (i for a in b)", lambda scope: Freeze(scope.children[0], "i")) is None


@pytest.mark.parametrize("before, after", [
    ("\n import x\n x()\n", "\n x()\n"),
    ("\n import y\n import x\n", "\n import y\n"),
    ("\n global y\n import x\n", "\n global y\n"),
    ("\n try:\n  import x\n except E: pass\n", "\n try:\n  pass\n except E: pass\n"),
    ("\n import a.b as x, y\n", "\n import y\n"),
    ("\n from m import (\n  x,\n )\n y\n", "\n y\n"),
    ("\n from m import (\n  a,\n  x,\n )\n", "\n from m import (\n  a,\n )\n"),
    ("\n from m import (\n  x,\n  a,\n )\n", "\n from m import (\n  a,\n )\n"),
    ("\n from m import (x,  # why\n  a)\n", "\n from m import (  # why\n  a)\n"),
    ("\n from m import (a,  # why\n  x)\n", "\n from m import (a,  # why\n  )\n"),
    ("\n from m import (a as  # why\n  x, b)\n", None),
    ("\n from m import (  # why\n  x)\n y\n", None),
    ("\n import x  # noqa\n y\n", None),
])
def test_drop_import(before, after):
    assert edited_body(before, lambda scope: DropImport(scope.lookup("x").bindings[0])) == after


def qualify(scope):
    names = [node for node in ast.walk(scope.node) if getattr(node, "id", "") == "x"]
    return Qualify(names, "self")


@pytest.mark.parametrize("before, after", [
    ("\n x += 1\n return 'é', ｘ\n", "\n self.x += 1\n return 'é', self.ｘ\n"),
    ("\n x: int = f'{x!r:{x}}'\n", "\n self.x: int = f'{self.x!r:{self.x}}'\n"),
    ("\n x = 1\n x", "\n self.x = 1\n self.x"),
    ("\n (x := 1)\n", None),
])
def test_qualify(before, after):
    assert edited_body(before, qualify) == after


@pytest.mark.parametrize("column", [0, 4])
def test_a_misplaced_node_is_left_alone(column):
    def misplaced(scope):
        repair = qualify(scope)
        repair.names[0].col_offset = column
        return repair

    assert edited_body("\n  x + y\n", misplaced) is None
