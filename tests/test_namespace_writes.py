"""SCO306, and the uses of `locals()` and `globals()` that it shares with other rules."""

import warnings

import pytest

from flake8_scopes import analyze, check
from flake8_scopes.meaning.ancestry import Ancestry
from flake8_scopes.meaning.mappings import Mappings

from .running import outcome


def function(body):
    lines = "".join(f" {line}\n" for line in body.split("\n"))
    return f"import os, sys\nfrom marks import MARK\nKEY = 'x'\ndef f(a, b):\n{lines}"


def found(body, version="3.12"):
    findings = check(function(body), target_version=version)
    return [finding for finding in findings if finding.code == "SCO306"]


@pytest.mark.parametrize("body, name", [
    ("x = 0\nlocals()['x'] = 1\nreturn x", "x"),
    ("x = 0\nlocals()[KEY] = 1\nreturn x", "x"),
    ("locals()['x'] = 1\nreturn x", "x"),
    ("x = 0\nlocals()['x'] = 1\nreturn x, locals()", "x"),
    ("x = 0\nvars().update({'x': 1})\nreturn lambda: x", "x"),
    ("x = 0\nlocals().__setitem__('x', 1)\nprint(x)\nx = 2", "x"),
    ("x = 0\nlocals().update(**a)\nreturn x", "locals"),
    ("locals().update(a)\nreturn undefined", "locals"),
    ("locals()[a.name] = 1\nreturn b", "locals"),
    ("for i in a:\n locals()[f'x{i}'] = i\nreturn x1", "locals"),
    ("for i in a:\n locals()['x%d' % i] = i\nreturn x1", "locals"),
    ("for i in a:\n locals()['{}_x'.format(i)] = i\nreturn y_x", "locals"),
    ("x = 0\nexec('x += 1')\nreturn x", "x"),
    ("x = 0\nexec('x = x + 1')\nreturn x", "x"),
    ("x = 0\nexec('print(x); x = 1')\nreturn x", "x"),
    ("x = 0\nexec(' x = %r' % a, None, None)\nreturn x", "x"),
    ("x = 0\nexec('x = 1', globals(), locals())\nreturn x", "x"),
    ("x = 0\nexec('x = 1', locals=locals(), globals={})\nreturn x", "x"),
    ("code = 'x = 1'\nexec(code)\nreturn x", "x"),
    ("exec('import json')\nreturn json", "json"),
    ("exec('os = 1')\nreturn os", "os"),
])
def test_write_that_a_variable_misses(body, name):
    assert [finding.name for finding in found(body)] == [name]


@pytest.mark.parametrize("body", [
    "locals()[MARK] = True\nreturn a",
    "locals()[os.MARK] = True\nreturn a",
    "locals()['@' + a] = True\nreturn b",
    "locals()['__doc__'] = 1\nreturn __doc__",
    "locals()['unread'] = 1\nreturn a",
    "locals().update(a)\nreturn a, os",
    "for k in a:\n locals()[k] = b\nreturn a, b, k",
    "for i in a:\n locals()[f'x{i}'] = i\nreturn b",
    "for i in a:\n locals()[f'{i}x'] = i\nreturn b",
    "locals().update(a)\nreturn b.query('@limit < size')",
    "locals().update(a)\nreturn eval(b)",
    "names = locals()\nnames.update(a)\nnames[a] = 1",
    "names = locals()\nnames['a'] = 1\nreturn a.format(**names)",
    "names = locals()\nnames['a'] = 1\nreturn a, lambda: names",
    "names = locals()\nnames = {}\nnames['a'] = 1\nreturn a",
    "global names\nnames = locals()\nnames['a'] = 1\nreturn a",
    "locals()['os'] = os\nreturn eval('os'), os",
    "locals()['x'] = 1\nx = 2\nreturn x",
    "locals()['x'] = 1\nreturn lambda x: x",
    "vars(a)['b'] = 1\nreturn b",
    "locals = a\nlocals()['b'] = 1\nreturn b",
    "exec('import os')\nreturn os",
    "exec('for a in b: pass')\nreturn a",
    "exec('a = 1; print(a)')\nreturn a",
    "exec('a: int')\nreturn a",
    "exec('a = 1', {})\nreturn a",
    "exec('a = 1', locals(), {})\nreturn a",
    "exec(f'{a} = 1')\nreturn b",
    "exec(a)\nreturn b",
    "exec()\nexec(locals=locals())\nreturn b",
    "names = locals()\nexec('a = 1', {}, names)\nreturn a, names['a']",
])
def test_write_that_is_meant_for_no_variable(body):
    assert found(body) == []


@pytest.mark.parametrize("body, words", [
    ("exec(a)\nreturn locals()['version']", "line 6 raises KeyError for 'version'"),
    ("exec(a, globals(), locals())\nreturn locals().get('x')", "misses 'x'"),
    ("exec('x = 1')\nreturn 'x' in locals()", "what exec() binds is lost"),
    ("exec('x = 1')\nreturn eval('x + len(a)')", "misses 'x'"),
    ("exec('x = 1')\nexec('print(x)')", "misses 'x'"),
    ("exec('x = 1')\nreturn locals()", "misses 'x'"),
    ("exec(f'x{a} = 1')\nreturn eval(f'x{a}')", "misses it"),
    ("names = locals()\nexec('x = 1')\nreturn names['x']", "KeyError"),
    ("locals()['x'] = 1\nreturn '%(x)s' % locals()", "a write to locals() is lost"),
    ("locals()[a] = 1\nreturn locals()[a]", "raises KeyError for it"),
    ("locals().update(a)\nreturn eval(b)", "use a dictionary"),
    ("locals()['x'] = 1\ndel locals()['x']", "misses 'x'"),
    ("locals()['x'] = 1\nlocals()['y'] = 1\nreturn locals()['y']", "'y'"),
])
def test_write_that_a_later_snapshot_misses(body, words):
    assert found(body) == []
    (finding,) = found(body, "3.13")
    assert words in finding.message


@pytest.mark.parametrize("body", [
    "exec(a)\nreturn locals()['b']",
    "exec(a)\nreturn locals()[b]",
    "exec(a)\nreturn locals()['$b']",
    "exec(a)\nreturn locals()",
    "exec(a)\nreturn eval(b)",
    "exec(a)\nreturn eval('os.sep')",
    "exec('x = 1')\nreturn eval(b)",
    "exec('x = 1')\nreturn locals()['y']",
    "exec('x = 1')\nreturn eval(f'{a}.x')",
    "print(locals()['x'])\nexec('x = 1')",
    "locals()['x'] = locals().get('x')",
    "locals()[MARK] = 1\nreturn locals()",
    "names = locals()\nexec('x = 1', {}, names)\nreturn names['x'], locals()",
    "if sys.version_info < (3, 13):\n exec(a)\n return locals()['x']",
    "x = 0\nlocals()['x'] = x + 1",
])
def test_snapshots_that_lose_nothing(body):
    assert found(body, "3.13") == []


def test_a_range_of_versions_counts_by_its_newest():
    body = "exec(a)\nreturn locals()['x']"
    assert (len(found(body, ">=3.8")), len(found(body, ">=3.8,<3.13"))) == (1, 0)


@pytest.mark.parametrize("code", [
    r"x = '\d'", "x = 1; y = 1if a else 2", "x = 0\ntry: pass\nfinally: return", "x = a is 1",
])
def test_executed_text_draws_no_warning(code):
    with warnings.catch_warnings(record=True, action="always") as caught:
        found(f"exec({code!r})\nreturn x")
    assert caught == []


def test_escapes_and_numbers_leave_the_names_readable():
    assert found(r"""exec(r"x1 = '\d\\', 1e-5, .5, 0x1f"); return x1""")[0].name == "x1"


@pytest.mark.parametrize("body", [
    "locals()['size'] = size\n  double = size * 2",
    "double = size * 2\n  locals()['size'] = 0",
    "double = locals().get('size') or size * 2",
    "locals()['other'] = 2\n  double = size * other",
])
def test_class_entries_that_mislead_no_read(body):
    source = f"def f(size):\n class C:\n  {body}\n return C\nassert f(3).double == 6"
    assert (outcome(source), check(source)) == ("ok", [])


@pytest.mark.parametrize("source, is_open", [
    ("globals()[a] = 1", True),
    ("vars().setdefault(a)", True),
    ("register(globals())", True),
    ("register(names=locals())", True),
    ("table = {1: globals()}", True),
    ("table[globals()] = 1", True),
    ("update = globals().update", True),
    ("globals().unknown()", True),
    ("names = globals()", True),
    ("exec(a)", True),
    ("from a import *", True),
    ("def f():\n names = globals()\n names[a] = 1", True),
    ("def f():\n exec(a, globals())", True),
    ("def f():\n names = globals()\n return names[a]", False),
    ("def f():\n locals()[a] = 1", False),
    ("exec(a, {})", False),
    ("eval(a)", False),
    ("vars(a)[b] = 1", False),
    ("del globals()[a]", False),
    ("print(a in globals(), globals() == a, a % globals(), {**globals()}, **globals())", False),
    ("for a in globals(): print(globals().get(a), globals().items())", False),
])
def test_whether_a_module_may_hold_other_names(source, is_open):
    module = analyze(source)
    assert Mappings(Ancestry(module.node)).is_open(module) is is_open
