"""The plugin, through the real flake8."""

import logging
import re
import shutil
import subprocess
import sys

import pytest
from flake8.api.legacy import get_style_guide

from flake8_scopes import check
from flake8_scopes.rules import RULES

from .support import ROOT, program

SOURCE = program("""
    limit = 1


    def f(id, limit):
        global other
        return id, limit
""")
SUPER_IN_COMPREHENSION = "class C:\n    def m(self):\n        return [super() for _ in self]\n"


def codes(output):
    return re.findall(r": (SCO\d+)", output)


@pytest.fixture
def lint(tmp_path, capsys, monkeypatch):
    """Like the `flake8` fixture, but in this process and through flake8's legacy API."""
    monkeypatch.chdir(tmp_path)

    def run(source, name="a.py", **options):
        (tmp_path / name).write_text(source, "utf-8")
        get_style_guide(**options).check_files([name])
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("arguments, expected", [
    ([], ["SCO102"]),
    (["--select=SCO"], ["SCO102"]),
    (["--extend-select=SCO"], ["SCO102"]),
    (["--ignore=E501"], ["SCO102"]),
    (["--extend-select=SCO9"], ["SCO903", "SCO901", "SCO102"]),
    (["--ignore=E501", "--extend-select=SCO901"], ["SCO901", "SCO102"]),
    (["--extend-select=SCO9", "--extend-ignore=SCO903"], ["SCO901", "SCO102"]),
    (["--select=SCO903"], ["SCO903"]),
    (["--extend-ignore=SCO1"], []),
    (["--select=E"], []),
    (["--per-file-ignores=stdin:SCO102"], []),
])
def test_selection(flake8, arguments, expected):
    assert codes(flake8("--isolated", *arguments, "-", stdin=SOURCE).stdout) == expected


def test_noqa(flake8):
    source = "global a  # noqa: SCO103\nglobal b  # noqa\nglobal c  # noqa: SCO102\n"
    done = flake8("--isolated", "--select=SCO", "--stdin-display-name=x.py", "-", stdin=source)
    assert done.stdout.startswith("x.py:3:1: SCO103 ") and len(codes(done.stdout)) == 1
    assert done.returncode == 1


def test_builtins_option(lint):
    source = "class C:\n    app = 1\n\n    def m(self):\n        return app\n"
    assert codes(lint(source)) == ["SCO303"]
    assert codes(lint(source, builtins=["app"])) == []


def test_legacy_api_options(lint):
    assert codes(lint(SOURCE, extend_select=["SCO901"])) == ["SCO901", "SCO102"]
    assert codes(lint(SOURCE, select=["E"])) == []
    assert codes(lint(SUPER_IN_COMPREHENSION, scopes_target_version="3.11")) == ["SCO403"]


def test_stub(lint):
    stub = program("""
        from datetime import date
        from typing import TYPE_CHECKING
        if TYPE_CHECKING:
            from os import PathLike
        default: Later
        alias = Later
        class Base(Later, PathLike):
            date: date = ...
            __classcell__ = ...
            def list(self, id: int, default: Base = default) -> list[int]: ...
            def set(self) -> list[int]: ...
        class Later: ...
    """)
    assert codes(lint(stub, "a.pyi", extend_select=["SCO9"])) == []
    assert codes(lint(stub, "a.py"))
    assert codes(lint("def f(a, a): ...\n", "b.pyi")) == ["SCO110"]


def test_target_version_from_command_line_and_configuration(lint, flake8, tmp_path):
    (tmp_path / "setup.cfg").write_text("[flake8]\nscopes-target-version = 3.11\n")
    assert codes(lint(SUPER_IN_COMPREHENSION)) == ["SCO403"]
    assert codes(flake8("--scopes-target-version=3.12", "a.py").stdout) == []


@pytest.mark.parametrize("value", ["3.7", "py312", "3", ""])
def test_bad_target_version(lint, flake8, tmp_path, value):
    on_command_line = flake8(f"--scopes-target-version={value}", "-", stdin="")
    assert on_command_line.returncode == 2
    assert "expected a Python version from 3.8 to 3.15" in on_command_line.stderr.splitlines()[-1]
    (tmp_path / "setup.cfg").write_text(f"[flake8]\nscopes-target-version = {value}\n")
    with pytest.raises(SystemExit, match="2"):
        lint("")


def test_results_do_not_depend_on_order_jobs_or_hash_seed(flake8, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "tests" / "cases", tmp_path / "cases")
    paths = sorted(map(str, tmp_path.rglob("*.py")))
    outputs = []
    for seed, jobs, ordered in ("1", "1", paths), ("2", "3", paths[::-1]):
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        outputs.append(
            sorted(flake8("--select=SCO,SCO9", "-j", jobs, *ordered).stdout.splitlines())
        )
    assert outputs[0] == outputs[1]
    assert len(outputs[0]) > 200 and "SCO000" not in codes("".join(outputs[0]))


@pytest.fixture
def broken_rule(monkeypatch):
    def fail(facts):
        raise ValueError("bad:2:1: thing\nsecond line")

    monkeypatch.setattr(next(rule for rule in RULES if rule.code == "SCO501"), "find", fail)


def test_internal_error_becomes_one_finding(lint, broken_rule, caplog):
    with caplog.at_level(logging.ERROR, "flake8"):
        output = lint("import os\n")
    assert codes(output) == ["SCO000"] and "F401" in output
    assert "(ValueError: bad 2 1 thing second line); please report it" in output
    assert "Traceback" in caplog.text


def test_check_lets_an_internal_error_through(broken_rule):
    with pytest.raises(ValueError, match="bad"):
        check("pass")


def test_unselected_rules_and_their_flow_analysis_do_not_run(lint, broken_rule, monkeypatch):
    monkeypatch.setattr("flake8_scopes.flow.Flow.variable", None)
    source = "n = 0\n\n\ndef f():\n    global m\n    n += 1\n"
    assert codes(lint(source, select=["SCO0", "SCO1", "SCO201"])) == ["SCO102", "SCO201"]


@pytest.mark.parametrize("host, freezes", [("main.cli", True), ("api.legacy", False)])
def test_only_flake8s_own_process_has_its_objects_frozen(host, freezes):
    script = (
        f"import gc, flake8.{host}; before = gc.get_freeze_count(); import flake8_scopes.plugin; "
        "print(gc.get_freeze_count() > before, gc.isenabled())"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == f"{freezes} True\n"
