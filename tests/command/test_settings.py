"""Configuration files, and the project's Python versions."""

import os

import pytest

from flake8_scopes.project import required_python

from .samples import MIXED, UNBOUND

DEFAULT = ["SCO501", "SCO102"]
OLD_SUPER = "class C:\n    def m(self):\n        return [super() for _ in self]\n"


@pytest.mark.parametrize("configured, given, expected", [
    ("select = E,W", [], DEFAULT),
    ("select = S", ["--select=E"], DEFAULT),
    ("extend-ignore = S,SC", [], DEFAULT),
    ("per-file-ignores = a.py:S", [], DEFAULT),
    ("max-line-length = long\nformat = pylint\nignore = too-many-lines\nodd = 1", [], DEFAULT),
    ("ignore =\n  E501,  # unlike SCO501\n  SCO102", [], ["SCO501"]),
    ("select = E,SCO1", [], ["SCO102"]),
    ("select = SCO1", ["--select=SCO5,SCO000"], ["SCO501"]),
    ("select = E\nextend_select = SCO903", [], [*DEFAULT, "SCO903"]),
    ("extend-select = SCO903", ["--extend-select=SCO904"], [*DEFAULT, "SCO903"]),
    ("extend-ignore = SCO1", ["--extend-ignore=SCO5,SCO2"], []),
    ("", ["--extend-ignore=SCO1", "--extend-ignore=SCO5,SCO2"], []),
    ("ignore = SCO1", ["--ignore=SCO5,SCO2"], ["SCO102"]),
    ("ignore = SCO1", ["--isolated"], DEFAULT),
    ("per-file-ignores = *.py:E501,SCO5", [], ["SCO102"]),
    ("per-file-ignores = *:SCO5 a.py:E501", [], DEFAULT),
    ("exclude = a.py", [], []),
    ("exclude = a.py", ["--exclude=b.py"], DEFAULT),
    ("extend-exclude = a.py", ["--extend-exclude=b.py"], []),
    ("filename = *.pyw", [], []),
    ("jobs = 1\nbuiltins = bump", ["--select=SCO903"], ["SCO903", "SCO903"]),
])
def test_options(found, write, configured, given, expected):
    write({"a.py": MIXED, "tox.ini": f"[flake8]\n{configured}\n"})
    assert found(*given) == expected


def test_disable_noqa(command, found, write):
    write({"a.py": "# flake8: noqa\nglobal x  # noqa\n", ".flake8": "[flake8]\ndisable-noqa = On"})
    assert (found(), found("--isolated")) == (["SCO103"], [])
    write({".flake8": "[flake8]\ndisable-noqa = maybe"})
    assert "expected true or false" in command("check").err


def test_pyproject_counts_unless_flake8_has_a_section(found, write):
    write({
        "pyproject.toml": '[tool.flake8]\nignore = ["SCO1"]\nexclude = ["src/old"]\n'
        'per-file-ignores = ["b.py:SCO5", "c.py:E1"]\ndisable-noqa = false\n',
        "setup.cfg": "[metadata]\n", "src/pyproject.toml": "tool = 'flake8'\n",
        "src/a.py": MIXED, "src/b.py": MIXED, "src/old/a.py": MIXED,
        "other.ini": "[flake8]\nselect = SCO903\n",
    })
    assert found(fields="file code") == ["src/a.py SCO501"]
    os.chdir("src")
    assert found(fields="file code") == ["a.py SCO501"]
    write({".flake8": "[flake8]\n"})
    assert found("a.py") == DEFAULT
    assert found("--config=../pyproject.toml") == ["SCO501"]
    assert found("a.py", "--config=../setup.cfg") == DEFAULT
    assert found("a.py", "--append-config=../other.ini") == ["SCO903"]


def test_comments_in_a_toml_string(found, write):
    write({
        "a.py": MIXED,
        "pyproject.toml": '[tool.flake8]\nignore = """\nE501,  # unlike SCO501\n"""\n'
        'per-file-ignores = """\n# generated\na.py: SCO102\n"""\n',
    })
    assert found() == ["SCO501"]


@pytest.mark.parametrize("name, content, message", [
    ("pyproject.toml", "[tool.flake8]\nselect = [", "pyproject.toml"),
    ("pyproject.toml", "[tool.flake8]\nscopes-target-version = 3.10", "in quotes"),
    ("setup.cfg", "[flake8]\nselect = E\nselect = W", "already exists"),
])
def test_broken_configuration(command, write, name, content, message):
    write({name: content})
    status, _, err = command("check")
    assert status == 2 and message in err and err.count("\n") == 1


def test_explain_and_show_read_the_configuration(command, write):
    write({
        "a.py": "app\ndef f(a: int): pass\n",
        "pyproject.toml": '[tool.flake8]\nbuiltins = "app"\nscopes-target-version = "3.14"\n',
    })
    assert "it is a builtin" in command("explain", "a.py:1").out
    assert "annotation" in command("show", "a.py").out
    assert "annotation" not in command("--target-version=3.13", "show", "a.py").out


@pytest.mark.parametrize("files, expected", [
    ({"pyproject.toml": '\ufeff[project]\r\nrequires-python = ">=3.9"\r\n[tool.x]\r\n'}, ">=3.9"),
    ({"pyproject.toml": '[project]\nx = """\nrequires-python = "<4"\n"""'}, None),
    ({"pyproject.toml": "x = '''\n[project]\nrequires-python = \"<4\"\n'''"}, None),
    ({"pyproject.toml": "[project]\nrequires-python='>=3.9'"}, ">=3.9"),
    ({"pyproject.toml": "project.requires-python = '<3.12'"}, "<3.12"),
    ({"pyproject.toml": '[tool.x]\nrequires-python = ">=3.9"'}, None),
    ({"pyproject.toml": '[project]\nrequires-python = "any"'}, None),
    ({"pyproject.toml": '[project]\nrequires-python = >=3.9'}, None),
    ({"pyproject.toml": "", "setup.cfg": "[options]\npython_requires = >=3.10"}, ">=3.10"),
    ({"setup.cfg": "[metadata]\npython_requires = >=3.10"}, None),
    ({"setup.py": "setup(name='a', python_requires='>=3.8')"}, ">=3.8"),
    ({"setup.py": "NEEDS = '>=3.8'\nsetup(python_requires=NEEDS)"}, ">=3.8"),
    ({"setup.py": "setup(python_requires=compute())"}, None),
    ({"setup.py": "setup()  # python_requires"}, None),
    ({"setup.py": "print 'python_requires'"}, None),
    ({"setup.py": "f(python_requires='>=3.8')", "a/setup.py": "f(python_requires='<4')"}, "<4"),
    ({"setup.py": "f(python_requires='>=3.8')", "a/.git": ""}, None),
])
def test_required_python(write, files, expected):
    write(files)
    assert required_python("a/b/c.py") == expected


def test_each_file_gets_the_oldest_version_of_its_project(found, flake8, write):
    write({
        "old/pyproject.toml": '[project]\nrequires-python = ">=3.9"', "old/a.py": OLD_SUPER,
        "new/pyproject.toml": '[project]\nrequires-python = ">=3.12"', "new/a.py": OLD_SUPER,
    })
    assert found(fields="file code") == ["old/a.py SCO403"]
    assert found("--target-version=3.12") == []
    piped = flake8("--select=SCO", "--stdin-display-name=old/b.py", "-", stdin=OLD_SUPER)
    assert "SCO403" in piped.stdout


@pytest.mark.parametrize("allowed, expected", [(">=3.9", ["SCO505"]), (">=3.9,<3.12", [])])
def test_inlining_counts_if_the_project_allows_312(found, write, allowed, expected):
    write({
        "setup.cfg": f"[options]\npython_requires = {allowed}",
        "a.py": "def f(x):\n def g(): return [x for x in f], lambda: x",
    })
    assert found() == expected


def test_stub_is_only_checked_when_named(found, write):
    write({"a.pyi": "def f(a, a): ...\n" + UNBOUND})
    assert (found(), found("a.pyi")) == ([], ["SCO110"])
