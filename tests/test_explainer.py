import io
import json
import os
import subprocess
import sys

import pytest

from flake8_scopes import __version__
from flake8_scopes.cli.main import main
from flake8_scopes.rules import RULES

from .support import ROOT, needs, program

SHOP = str(ROOT / "examples" / "shop.py")


@pytest.fixture
def run(capsys, monkeypatch):
    """Run the command and return its output, with runs of white space as one space."""

    def call(*arguments, stdin="", status=0):
        data = stdin if isinstance(stdin, bytes) else program(stdin).encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        assert main(arguments) == status
        out, err = capsys.readouterr()
        assert (out == "" and err.count("\n") == 1) if status else err == ""
        return " ".join((out + err).split())

    return call


def test_explains_a_class_body_step_by_step(run):
    output = run("explain", f"{SHOP}:15:16")
    steps = [
        "'size' is read in class Basket", "missed class Basket", "skipped make_basket() on line 11",
        "11 | def make_basket(size):", "missing neither", "SCO301", "fix rename one of them",
    ]
    assert sorted(steps, key=output.index) == steps


def test_accepts_a_line_pasted_from_flake8(run):
    pasted = f"{SHOP}:6:5: SCO501 line 6 makes it local:7:1: x"
    expected = run("explain", f"{SHOP}:6:9")
    assert run("explain", pasted) == run("explain", *pasted.split(" ", 2)) == expected
    assert "is read in the module" in run("explain", "stdin:1:1: F821 x", stdin="x")


@pytest.mark.parametrize("source, place, phrases", [
    ("x = 1\nclass C:\n x = 2\n def m(): x", "4:11", ["cannot see its variables", "runs later"]),
    ("def f(x):\n class C:\n  def m(): x", "3:12", ["never look in it", "a closure variable"]),
    ("def f(x):\n def g():\n  global x\n  x", "4", ["declares it global", "skipped f()"]),
    ("class C:\n def m(s): __x", "2:12", ["rewrites '__x' to '_C__x'", "NameError"]),
    ("class C:\n def m(s): s.__x", "2:14", ["is an attribute", "'_C__x'"]),
    ("class C:\n def m(s): __class__", "2:12", ["as a cell"]),
    ("x = 0\nclass C:\n x = 1\n y = x", "4:6", ["found class C", "hidden the module", "3 | x = 1"]),
    ("x = 0\nclass C:\n if c: x = 1\n y = x", "4:6", ["may have no value", "line 3 is false"]),
    ("def f(a):\n if a: x = 1\n else: x = 2\n x", "4", ["these bindings can reach", "3 | else"]),
    ("def f(a):\n if a: x = 1\n x", "3", ["unbound if the test on line 2 is false", "SCO502"]),
    ("def f(x):\n del x\n x", "3", ["once line 2 has deleted it"]),
    ("def f():\n x: int\n return lambda: x", "3", ["nothing ever gives it a value"]),
    ("def f(x):\n return\n x", "3", ["never runs"]),
    ("def f(a):\n [(x := 1) for _ in a]", "2:4", ["assigns it with ':='", "found f()"]),
    ("len([])\nlen = 0", "1", ["so Python uses the builtin"]),
    ("def f(a):\n if a: x = 1\n if b: x\n x", "4:2", ["on some path"]),
    ("print", "1", ["it is a builtin"]),
    ("from m import *\nx", "2", ["a star import"]),
    ("from m import *\nclass C:\n from m import *", "3", ["no names on this line", "SCO110"]),
    ("global x", "1:1", ["declared global", "SCO103"]),
    ("def f(id): pass", "1:7", ["Finding (opt-in) SCO903"]),
    ("from __future__ import annotations\nx: T", "2", ["never looked up: 'T'"]),
    ("x = 1\n" * 8 + "def f(): x", "9:10", ["and 3 more"]),
])
def test_explanation(run, source, place, phrases):
    output = run("explain", f"-:{place}", stdin=source)
    assert [phrase for phrase in phrases if phrase not in output] == [], output


def test_target_version_and_builtins(run):
    source = "def f(T):\n x: T = app"
    assert "never evaluated" in run("--target-version=3.12", "explain", "-:2", stdin=source)
    assert "never looked up" in run("explain", "-:2", "--target-version", "3.14", stdin=source)
    assert "a builtin" in run("explain", "-:2:9", "--builtins=web,app", stdin=source)


def test_source_text_cannot_drive_the_terminal(run):
    assert "x # \\x1b[2J" in run("explain", "-:1", stdin="x # \x1b[2J")


def test_mark_stands_under_the_name_after_tabs_and_wide_characters(capsys, tmp_path):
    (tmp_path / "a.py").write_text("'日本',\tｘ\n", "utf-8")
    main(["explain", f"{tmp_path}/a.py:1"])
    assert capsys.readouterr().out.split("\n")[1:3] == [
        "   1 | '日本',    ｘ",
        "     |" + " " * 12 + "^^",
    ]


@pytest.mark.parametrize("source", [b"x # \xff", b"x # coding: none", b"\xef\xbb\xbfx # \xe9\r"])
def test_opens_what_flake8_opens(run, source):
    assert "stdin:1:1: 'x' is read" in run("explain", "-:1", stdin=source)


def test_show(run):
    output = run("show", SHOP)
    assert "| | | function add, line 17" in output
    assert "items free read on 19; from make_basket() on line 11" in output


@needs(12)
def test_type_scopes_are_named(run):
    assert "type parameters f, line 1" in run("show", "-", stdin="def f[T](): T")
    assert "type parameters scope of f" in run("explain", "-:1:13", stdin="def f[T](): T")


def test_show_json(run):
    module = json.loads(
        run("show", "--json", "-", stdin="def f(a):\n return lambda: a\nclass C: 0")
    )
    function, class_ = module["children"]
    assert (function["kind"], function["name"], class_["line"]) == ("FUNCTION", "f", 3)
    assert function["children"][0]["symbols"] == [
        {"name": "a", "resolution": "FREE", "flags": ["USE"], "bindings": [], "reads": [2]}
    ]


def test_deep_nesting(run):
    source = "x = 1\n" + "lambda: " * 2000 + "x"
    assert run("show", "--json", "-", stdin=source).count("LAMBDA") == 2000
    assert "found the module" in run("explain", "-:2", stdin=source)


def test_rule(run):
    assert all(rule.code in run("rule") for rule in RULES)
    assert run("rule", "sco301") == run("rule", "301")
    assert "Faulty def make_serializer" in run("rule", "SCO301")
    assert "failed on this file" in run("rule", "SCO000")


@pytest.mark.parametrize("arguments, stdin, message", [
    (["show", "missing.py"], "", "missing.py: FileNotFoundError: No such file"),
    (["show", "."], "", ".: "),
    (["show", "-"], "x = 1\ndef", "stdin:2: SyntaxError"),
    (["show", "-"], b"\0", "null bytes"),
    (["show", "-"], b"# coding: hex", "cannot be read as Python source"),
    (["show", "-"], "-" * 100_000 + "1", "nested too deeply"),
    (["explain", "-:2"], "x\n", "has no line 2"),
    (["explain", "-:0"], "x\n", "has no line 0"),
    (["explain", "a.py"], "", "expected FILE:LINE"),
    (["show", "-", "--target-version=3.7"], "", "3.8 to 3.15"),
    (["rule", "SCO999"], "", "no rule 'SCO999'"),
    ([], "", "--help"),
], ids=lambda value: str(value)[:30])
def test_bad_input(run, arguments, stdin, message):
    assert message in run(*arguments, stdin=stdin, status=2)


def command(*arguments):
    return [sys.executable, "-m", "flake8_scopes", *arguments]


def test_version_and_help():
    assert (
        subprocess.check_output(command("--version"), text=True) == f"flake8-scopes {__version__}\n"
    )
    assert "explain" in subprocess.check_output(command("--help"), text=True)


def test_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(command("rule"), stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("no_color, has_colour", [("", True), ("1", False)])
def test_colour_only_on_a_terminal(no_color, has_colour):
    leader, follower = pytest.importorskip("pty").openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": no_color}
    subprocess.run(command("rule", "103"), stdout=follower, env=environment, check=True)
    assert (b"\x1b[" in os.read(leader, 1000)) == has_colour
    assert b"\x1b" not in subprocess.check_output(command("rule", "103"), env=environment)
    os.close(leader)
    os.close(follower)
