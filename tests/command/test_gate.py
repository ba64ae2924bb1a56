"""Findings, failures and exit status."""

import gc
import os
import shutil
import signal
import subprocess
import sys

import pytest

from flake8_scopes.cli import gate
from flake8_scopes.cli.main import main
from flake8_scopes.rules import RULES

from ..support import ROOT
from .samples import NEEDLESS, UNBOUND

NOQA_FORMS = '''\
global a  # noqa
global b  # NOQA:SCO1
global c  # noqa: E501
global d  # noqa: SCO
global e, \\
    f  # noqa: E501, SCO103
global g; text = """
"""  # noqa: SCO103
global h; items = [
]  # noqa
global i; text = "# noqa: E501"  # noqa
global j  #noqa
'''


@pytest.mark.parametrize("options", [
    [], ["--extend-select=SCO9", "--per-file-ignores=*/unbound/*:SCO502 noqa.py:E501"],
    ["--disable-noqa", "--extend-ignore=SCO5", "--builtins=size", "--scopes-target-version=3.9"],
])
def test_same_findings_as_the_plugin(command, flake8, write, options):
    shutil.copytree(ROOT / "tests" / "cases", "cases")
    write({
        "pyproject.toml": '[project]\nrequires-python = ">=3.10"\n',
        "noqa.py": NOQA_FORMS,
        "exempt.py": "# flake8: noqa\n" + UNBOUND,
        "not_exempt.py": "x = 1  # flake8: noqa\n" + UNBOUND,
        "latin.py": b"'\xe9'; global x\n",
        "windows.py": b"\xef\xbb\xbf'\xc3\xa9'; global x\r\n\x0cglobal y\rglobal z",
    })
    ours = command("check", "--format=concise", *options).out.splitlines()
    theirs = flake8("--select=SCO", *options).stdout.splitlines()
    assert [line for line in ours if ": E999 " not in line] == theirs
    assert len(theirs) > 100


def test_status_and_summary(command, write):
    write({"good.py": "x = 1\n", "empty.py": "", "bad.py": UNBOUND})
    assert command("check", "good.py", "empty.py") == (0, "Checked 2 files: no findings.\n", "")
    status, out, err = command("check", "bad.py", "--format=concise", "good.py", "./bad.py")
    assert (status, err) == (1, "Checked 2 files: 1 finding.\n")
    assert out.startswith("bad.py:3:5: SCO501 ") and out.count("\n") == 1
    assert command("check", "--exit-zero").status == 0


def test_no_files_is_said_aloud(command):
    status, out, err = command("check")
    assert (status, out) == (0, "") and "no Python files or notebooks found" in err
    assert command("check", "--format=json").out == "[]\n"


@pytest.mark.parametrize("content, expected", [
    ("x = 1\ndef f(:  # noqa\n", "2 7 E999"),
    ("if x:\n", "1 6 E999"),
    (b"\0", "1 1 E999"),
    ("-" * 100_000 + "1", "1 1 E999"),
    ("# coding: hex\n", "1 1 E902"),
], ids=range(5))
def test_bad_file_fails_the_run_and_costs_no_other(command, found, write, content, expected):
    write({"a.py": content, "b.py": UNBOUND})
    options = ["--select=SCO5", "--extend-ignore=E9,SCO0"]
    assert found(*options, fields="line column code") == [expected, "3 5 SCO501"]
    status, out, _ = command("check", "--exit-zero", "a.py")
    assert status == 1 and out.endswith("Checked 1 file: no findings, 1 file failed.\n")


def test_missing_file(found, write):
    write({"b.py": UNBOUND})
    missing, other = found("a.py", "b.py", fields="file code message")
    assert missing == "a.py E902 FileNotFoundError: No such file or directory"
    assert other.startswith("b.py SCO501")


def test_internal_error(command, found, write, monkeypatch):
    monkeypatch.setattr(next(rule for rule in RULES if rule.code == "SCO501"), "find", None)
    write({"a.py": "x = 1\n"})
    assert found() == ["SCO000"]
    assert command("check").err == "" and "Traceback" in command("check", "-v").err


def test_warnings_of_the_parser_are_not_shown(command):
    assert command("check", "-", stdin="'\\d'\n") == (0, "Checked 1 file: no findings.\n", "")


def test_stdin(found):
    assert found("-", stdin=UNBOUND, fields="file code") == ["stdin SCO501"]
    named = ["-", "--stdin-display-name", "lib/a.py"]
    assert found(*named, stdin=UNBOUND, fields="file") == ["lib/a.py"]
    assert found(*named, "--exclude=a.py", stdin=UNBOUND) == []
    assert found(*named, "--per-file-ignores=lib/*:SCO5", stdin=UNBOUND) == []
    assert found("-", "--stdin-display-name=a.pyi", stdin=UNBOUND) == []


@pytest.mark.parametrize("arguments, message", [
    (["--format=xml"], "invalid choice"),
    (["a.py", "--nonsense"], "unrecognized arguments: --nonsense"),
    (["--add-noqa", "--fix"], "does not go with"),
    (["--add-noqa", "--diff"], "does not go with"),
    (["--add-noqa", "--disable-noqa"], "does not go with"),
    (["--diff", "--format=json"], "does not go with --format=json"),
    (["--select=SCO999"], "cannot select SCO999"),
    (["--ignore=SCO"], "leave no rule"),
    (["--target-version=3.7"], "from 3.8 to 3.15"),
    (["--config=absent.cfg"], "absent.cfg"),
    (["--config=absent.toml"], "absent.toml"),
    (["--per-file-ignores=SCO201"], "per-file-ignores"),
    (["-jmany"], "jobs"),
])
def test_usage_error(command, arguments, message):
    status, out, err = command("check", *arguments)
    assert (status, out, err.count("\n")) == (2, "", 1) and message in err


def test_interrupt(command, interruptible, monkeypatch):
    monkeypatch.setattr(gate, "lint", lambda *_: signal.raise_signal(signal.SIGINT))
    assert command("check", "-") == (130, "", "flake8-scopes: interrupted\n")


def test_as_a_script_it_collects_garbage_once_it_has_started(monkeypatch, write):
    write({"a.py": ""})
    monkeypatch.setattr(sys, "argv", ["flake8-scopes", "check"])
    states = []
    monkeypatch.setattr(gc, "freeze", lambda: states.append(gc.isenabled()))
    assert main() == 0 and states == [False] and gc.isenabled()


def modules_loaded_by(module, *arguments):
    command = [sys.executable, "-X", "importtime", "-m", module, *arguments]
    log = subprocess.run(command, capture_output=True, text=True).stderr
    return {line.rpartition("|")[2].strip() for line in log.splitlines()}


def test_one_file_starts_no_pool(write):
    write({"a.py": NEEDLESS + "x = 1\n" * 50_000})
    loaded = modules_loaded_by("flake8_scopes", "check", "a.py")
    assert "flake8_scopes.cli.gate" in loaded
    assert loaded.isdisjoint(["multiprocessing", "pyflakes", "pycodestyle"])


def test_plugin_loads_none_of_the_command(write):
    write({"a.py": NEEDLESS})
    loaded = modules_loaded_by("flake8", "a.py")
    assert "flake8_scopes.check" in loaded
    assert loaded.isdisjoint(["flake8_scopes.cli", "flake8_scopes.fixes"])


def test_closed_pipe_is_quiet_and_does_not_pass(write):
    write({"a.py": UNBOUND})
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "flake8_scopes", "check"]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")
