"""Rules follow the target version, whichever Python runs them."""

import pytest

from flake8_scopes import analyze

from .support import needs, only_finding, reports

VERSIONS = ["3.11", "3.12", "3.13", "3.13.14", "3.14", "3.15"]


def versions_reporting(source, **options):
    return [version for version in VERSIONS if reports(source, target_version=version, **options)]


@pytest.mark.parametrize("source, expected", [
    ("class C:\n def m(self): return [super() for _ in self]", VERSIONS[:1]),
    ("class C:\n __classdictcell__ = 1", VERSIONS[1:]),
    ("def f(a: Later): pass\nclass Later: pass", VERSIONS[:4]),
    ("class C:\n def list(self) -> list[int]: pass", VERSIONS[4:]),
    ("def f(a: (b := 1)): pass", VERSIONS[4:]),
    ("del a.__debug__", VERSIONS[4:]),
    ("a.__debug__ += 1", VERSIONS[4:]),
    ("match a:\n case C(__debug__=1): pass", VERSIONS),
    ("def f(x):\n def g(): return [x for x in f], lambda: x", VERSIONS[1:]),
    ("def f():\n try: pass\n except E: print(x)\n else:\n  global x\n  x = 1", VERSIONS[2:]),
    ("def f():\n y: x\n global x\n x = 1", VERSIONS[:4]),
    (
        "from dataclasses import dataclass\n"
        "@dataclass(slots=True)\nclass C:\n def m(self): return super()",
        VERSIONS[:3],
    ),
])
def test_version_dependent_rule(source, expected):
    assert versions_reporting(source) == expected


@needs(12)
def test_lambda_in_a_type_scope_of_a_class():
    assert versions_reporting("class C:\n type A = lambda: 0") == ["3.12"]


def test_new_builtins():
    assert versions_reporting("frozendict = dict", enable=["SCO903"]) == ["3.15"]


@pytest.mark.parametrize("version, effect", [("3.13", "TypeError"), ("3.14", "overwrites")])
def test_classdictcell_is_needed_by_any_def_from_314(version, effect):
    source = "class C:\n __classdictcell__ = 1\n def m(self): pass"
    assert effect in only_finding(source, target_version=version).message


@pytest.mark.parametrize("target, oldest, newest", [
    ("3.8", (3, 8), (3, 8)),
    (" 3.10 ", (3, 10), (3, 10)),
    (3.12, (3, 12), (3, 12)),
    ((3, 13, 14, "final", 0), (3, 13, 14), (3, 13, 14)),
    (">=3.9", (3, 9, 0), (3, 15)),
    (">3.9", (3, 9, 1), (3, 15)),
    (">3.9.4,<=3.12", (3, 9, 5), (3, 12, 0)),
    (">= 3.9, < 3.12,", (3, 9, 0), (3, 11, 1)),
    (">=3.8, !=3.8.*, !=3.9.0", (3, 9, 1), (3, 15)),
    (">=3.13.14", (3, 13, 14), (3, 15)),
    (">=3.12.0rc1", (3, 12, 0), (3, 15)),
    ("~=3.10", (3, 10, 0), (3, 15)),
    ("~=3.10.2", (3, 10, 2), (3, 10, 3)),
    ("==3.11.*", (3, 11, 0), (3, 11, 1)),
    ("==3.11", (3, 11, 0), (3, 11, 0)),
    (">=2.7, !=3.0.*, <4", (3, 8), (3, 15)),
    ("<3.7", (3, 8), (3, 8)),
    (">=3.16", (3, 15), (3, 15)),
])
def test_target(target, oldest, newest):
    table = analyze("", target_version=target).table
    assert (table.version, table.newest_version) == (oldest, newest)


@pytest.mark.parametrize("target, message", [
    (3.10, 'write "3.10" in quotes'),
    ("3.16", "from 3.8 to 3.15"),
    ("3.12.1.1", "from 3.8 to 3.15"),
    ((2, 7), "not '2.7'$"),
    ("=>3.9", "such as >=3.9"),
    (">=new", "such as >=3.9"),
    (">=3.12,<3.10", "no version of Python 3"),
])
def test_bad_target(target, message):
    with pytest.raises(ValueError, match=message):
        analyze("", target_version=target)
