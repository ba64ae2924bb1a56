import io
import json
import os

import pytest

from flake8_scopes import Edit, Finding, Fix, Place
from flake8_scopes.cli.formats import open_format
from flake8_scopes.cli.linting import Result
from flake8_scopes.cli.terminal import Terminal
from flake8_scopes.rules import RULES

from .samples import ON_A_PATH, UNBOUND, notebook

LINES = {2: "    if é:\n", 3: "        x = 1\n", 4: "    return x  # \x1b[2J\n"}
SKIPPED = Place(3, 8, 1, "is skipped")
FINDING = Finding(
    4, 11, "SCO502", "'x' is unbound", "bind it", "x", 1, (SKIPPED,),
    (Place(2, 7, 1, "is false"), SKIPPED), Fix("Bind it", (Edit(2, 0, 2, 0, "x = 0\n"),), False),
)


def shown(name, finding=FINDING, path="./a.py", lines=LINES):
    stream = io.StringIO()
    output = open_format(name, Terminal(stream), RULES)
    output.add(Result(path, [finding], lines), finding)
    output.finish(is_complete=True)
    return stream.getvalue()


def test_full_quotes_the_path_in_order():
    assert shown("full") == (
        "./a.py:4:12: SCO502 'x' is unbound\n"
        "   2 | if é:\n"
        "     |    - 1. is false\n"
        "   3 |     x = 1\n"
        "     |     - 2. is skipped\n"
        "   4 | return x  # \\x1b[2J\n"
        "     |        ^ 3. it goes wrong here\n"
        "  help: bind it\n"
        "  fix:  Bind it (--fix --unsafe-fixes)\n\n"
    )


def test_full_quotes_places_in_source_order_and_each_line_once():
    finding = FINDING._replace(path=(), fix=None, places=(Place(4, 4, 6, "here"), SKIPPED))
    assert shown("full", finding).splitlines()[1:] == [
        "   3 |     x = 1", "     |     - is skipped", "   4 | return x  # \\x1b[2J",
        "     | ------ here", "     |        ^", "  help: bind it", "",
    ]


def test_path_of_one_step_is_not_numbered():
    finding = FINDING._replace(path=(Place(4, 11, 1, "is read"),), places=())
    assert shown("full", finding).splitlines()[2] == "     |        ^ is read"


def test_long_path_and_long_line():
    steps = (*[SKIPPED] * 30, Place(4, 1011, 1, "read"))
    lines = {**LINES, 4: "    return " + "a + " * 250 + "x" + " + a" * 250}
    text = shown("full", FINDING._replace(column=1011, path=steps), lines=lines)
    assert "6. is skipped" in text and " 7. is" not in text and "26. is skipped" in text
    source, mark = text.splitlines()[-5:-3]
    assert source[mark.index("^ 31. read")] == "x" and source.endswith(" ...")


def test_json():
    def at(line, column, **more):
        return {"cell": None, "line": line, "column": column, "end_column": column + 1, **more}

    edit = {"line": 2, "column": 1, "end_line": 2, "end_column": 1, "text": "x = 0\n"}
    assert json.loads(shown("json")) == [at(
        4, 12, file="a.py", code="SCO502", name="x", message="'x' is unbound; bind it",
        problem="'x' is unbound", advice="bind it", places=[at(3, 9, label="is skipped")],
        path=[at(2, 8, label="is false"), at(3, 9, label="is skipped")],
        fix={"title": "Bind it", "safe": False, "edits": [edit]},
    )]


def test_sarif():
    (run,) = json.loads(shown("sarif"))["runs"]
    (result,) = run["results"]
    rule = run["tool"]["driver"]["rules"][result["ruleIndex"]]
    assert (rule["id"], result["level"]) == ("SCO502", "error")
    assert "```python" in rule["help"]["markdown"]
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "a.py"},
        "region": {"startLine": 4, "startColumn": 12, "endLine": 4, "endColumn": 13},
    }
    assert result["relatedLocations"][0]["message"] == {"text": "is skipped"}
    steps = [step["location"] for step in result["codeFlows"][0]["threadFlows"][0]["locations"]]
    assert [step["physicalLocation"]["region"]["startLine"] for step in steps] == [2, 3, 4]
    assert result["fixes"][0]["artifactChanges"][0]["replacements"] == [{
        "deletedRegion": {"startLine": 2, "startColumn": 1, "endLine": 2, "endColumn": 1},
        "insertedContent": {"text": "x = 0\n"},
    }]


def test_github():
    assert shown("github") == (
        "::error title=flake8-scopes (SCO502),file=a.py,line=4,col=12,endColumn=13"
        "::a.py:4:12: SCO502 'x' is unbound; bind it\n"
    )


def test_users_text_stays_text():
    path, finding = "a,b:%0A\n::x\x1b.py", FINDING._replace(problem="f[0](1) {0}\n100%")
    assert shown("concise", finding, path) == (
        "a,b:%0A\\n::x\\x1b.py:4:12: SCO502 f[0](1) {0}\\n100%; bind it\n"
    )
    annotation = shown("github", finding, path)
    assert "file=a%2Cb%3A%250A%0A%3A%3Ax" in annotation and annotation.count("\n") == 1
    assert annotation.endswith("100%25; bind it\n")
    assert json.loads(shown("json", finding, path))[0]["file"] == path
    (result,) = json.loads(shown("sarif", finding, path))["runs"][0]["results"]
    assert result["message"]["text"] == "f\\[0\\](1) {{0}}\n100%; bind it"
    artifact = result["locations"][0]["physicalLocation"]["artifactLocation"]
    assert artifact == {"uri": "a%2Cb%3A%250A%0A%3A%3Ax%1B.py"}


def test_paths_are_relative_only_within_the_current_folder(tmp_path):
    assert json.loads(shown("json", path=os.path.abspath("b/a.py")))[0]["file"] == "b/a.py"
    assert (tmp_path.parent / "a.py").as_uri() in shown("sarif", path="../a.py")


def test_notebook_positions_are_not_given_as_lines_of_the_file(command, write):
    write({"n.ipynb": notebook("", UNBOUND), "z.py": "("})
    assert "file=n.ipynb::n.ipynb:cell 2:3:5: SCO501" in command("check", "--format=github").out
    (run,) = json.loads(command("check", "--format=sarif").out)["runs"]
    (location,) = run["results"][0]["locations"]
    assert location["physicalLocation"]["region"] == {"startLine": 1}
    assert (location["properties"]["cell"], location["properties"]["startLine"]) == (2, 3)
    assert run["results"][0]["message"]["text"].startswith("line 3 of cell 2: ")
    assert run["invocations"] == [{"executionSuccessful": False}]


def test_check_and_explain_quote_the_failing_path(command):
    for arguments in ["check", "-"], ["explain", "-:6"]:
        out = command(*arguments, stdin=ON_A_PATH).out
        steps = ["3 | ", " 1. ", "4 | except ValueError:", " 3. ", "6 | return port", " 4. "]
        assert sorted(steps, key=out.rindex) == steps


@pytest.mark.parametrize("environment, has_colour", [
    ({}, False), ({"FORCE_COLOR": "1"}, True), ({"FORCE_COLOR": "0"}, False),
    ({"FORCE_COLOR": "1", "NO_COLOR": "1"}, False),
])
def test_colour(command, monkeypatch, environment, has_colour):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert ("\x1b[" in command("check", "-", stdin=UNBOUND).out) == has_colour
    for name in "json", "sarif", "github":
        assert "\x1b" not in command("check", "-", f"--format={name}", stdin=UNBOUND).out


@pytest.mark.parametrize("is_terminal, patience, is_shown", [
    (True, 0, True), (False, 0, False), (True, 1000, False),
])
def test_progress(command, monkeypatch, is_terminal, patience, is_shown):
    monkeypatch.setattr("flake8_scopes.cli.summary.is_interactive", lambda stream: is_terminal)
    monkeypatch.setattr("flake8_scopes.cli.summary._PATIENCE", patience)
    assert command("check", "-").err == f"\rChecked 1 of 1 files\r{' ' * 20}\r" * is_shown
