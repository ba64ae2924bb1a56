import json

import pytest

from .samples import NEEDLESS, ON_A_PATH, UNBOUND, notebook

MARKDOWN = {"cell_type": "markdown", "source": "# def f(:"}


@pytest.fixture
def in_cells(found, write):
    def run(*cells, **metadata):
        write({"n.ipynb": notebook(*cells, **metadata)})
        return found("--extend-select=SCO904,SCO906", fields="cell line code")

    return run


def test_positions_are_cell_and_line(command, write):
    write({"n.ipynb": notebook("\ncount = 0", MARKDOWN, "", "def bump():\n    count += 1")})
    concise = command("check", "--format=concise", "n.ipynb").out
    assert concise.startswith("n.ipynb:cell 4:2:5: SCO501 ") and "line 2 of cell 1" in concise
    assert "  cell 1\n   2 | count = 0\n" in command("check").out
    explained = command("explain", *concise.split()).out
    assert explained.startswith("n.ipynb:cell 4:2:5: 'count' is updated in bump()\n   2 | count +=")
    assert "bump() on line 1 of cell 4" in explained and "cell 1\n" in explained
    assert "bound on 1:2" in command("show", "n.ipynb").out
    assert json.loads(command("show", "--json", "n.ipynb").out)["children"][0]["line"] == "4:1"


@pytest.mark.parametrize("place, message", [
    ("3", "name the cell too"),
    ("cell 2:1", "no Python cell 2"),
    ("cell 1:3", "cell 1 of n.ipynb has no line 3; it ends at line 2"),
    ("cell_3:1", "n.ipynb:cell 3:1: SyntaxError"),
])
def test_explain_refuses(command, write, place, message):
    write({"n.ipynb": notebook("x = 1\nx\n", MARKDOWN, "def")})
    status, _, err = command("explain", f"n.ipynb:{place}")
    assert status == 2 and message in err


def test_explain_knows_magics_and_other_cells(command, write):
    write({"n.ipynb": notebook("!ls\nprint(x)", "x = 1")})
    assert "is for IPython" in command("explain", "n.ipynb:cell 1:1").out
    explained = command("explain", "n.ipynb:cell 1:2:7").out
    assert "can also have run before" in explained and "SCO" not in explained


@pytest.mark.parametrize("magic", [
    "%matplotlib inline", "!echo it's (", "files = !ls", "a, b = %sx ls", "len?", "??len", "np.*s?",
    "pip install -q x", "cd ..", "ls -l", "!pip install \\\n  a \\\n  b", "if x:\n    !ls\n",
    "%%time", "%%capture out", "x = (1\n% 2\n!= 3)", "x = '''\n!'''", "x = 1 \\\n% 2", "await x",
    "# it's (\n\n%who", "ls = 1\nls if ls else 2\nls - 1", "d['k'] = !ls", "x: list = %sx ls",
    "df.head()?", "x[0]??", "x = 1  # why?", "x = '''why?\n'''", "autoreload 2", "#@title\n%%time",
])
def test_magics_are_skipped(in_cells, magic):
    line = magic.count("\n") + 4
    assert in_cells(f"{magic}\n{UNBOUND}") == [f"1 {line} SCO501"]


def test_other_languages_are_skipped(in_cells):
    sql = {"cell_type": "code", "metadata": {"vscode": {"languageId": "sql"}}, "source": "DROP a"}
    cells = ["\n%%bash\nfor a in b; do", sql, {"cell_type": "raw", "source": "("}, UNBOUND]
    assert in_cells(*cells) == ["4 3 SCO501"]
    assert in_cells("#@title Sound\n\n%%html\n<audio controls>") == []
    assert in_cells("x <- function(a) {", kernelspec={"language": "R"}) == []
    assert in_cells("function f(x) end", language_info={"name": "julia"}) == []


def test_indented_cell(in_cells):
    assert in_cells("x = 1", "# note\n  print(y)\n  y = 1") == ["2 2 SCO501"]


def test_broken_cell_fails_and_the_others_are_checked(in_cells):
    cells = ["y = 1\nx = (", "print(x)\nx = 2", UNBOUND, "'''"]
    assert in_cells(*cells) == ["1 2 E999", "3 3 SCO501", "4 1 E999"]


@pytest.mark.parametrize("content", ["", "[]", '{"worksheets": []}', '{"cells": [1]}', b"\xff"])
def test_not_a_notebook(found, write, content):
    write({"n.ipynb": content})
    assert found() == ["E902"]


@pytest.mark.parametrize("cells", [
    [],
    ["print(x)", "x = 1"],
    ["x += 1", "x = 1"],
    ["x = 1", "del x", "print(x)"],
    ["if flag:\n    x = 1", "print(x)"],
    ["for x in items:\n    pass", "print(x)"],
    ["print(x)\nx = 1", "x = 0"],
    ["class C:\n    x = x", "x = 0"],
    ["try:\n    f()\nexcept E as e:\n    pass", "print(e)", "e = 1"],
    ["def f():\n    return x", "f()", "x = 1"],
    ["list = [1]", "list(y)"],
    ["for a in b:\n    print(a)", "for c in d:\n    print(a)"],
    ["x = 1", "global x"],
    ["for x in 1, 2:\n    g()", "def f():\n    print(x)", "def g():\n    f()"],
    ["for x in 1, 2:\n    f()", "def f():\n    print(x)"],
    ["for x in a:\n    if x:\n        best = x", "print(x)"],
    ["x = f()", "for x in a:\n    pass", "print(x)"],
    ["import time", "for time in a:\n    pass", "time.sleep(1)"],
    ["a = 1\ndef f(b):\n    %time g(b)\n    return a", "f(a)"],
    ["%time x = f()", "x = x + 1"],
    ["%run setup.py", "x = x + 1"],
    ["%%capture out\nf()", "out = out.stdout"],
    ["x = 1\nprint(x)", "def f():\n    x = 2\n    !echo {x}"],
])
def test_order_between_cells_proves_nothing(in_cells, cells):
    assert [found for found in in_cells(*cells) if found[-6:] not in ("SCO103", "SCO201")] == []


@pytest.mark.parametrize("cells, expected", [
    (["y = 1", "print(x)\nx = 1"], "2 1 SCO501"),
    (["x = 1", "del x\nprint(x)"], "2 2 SCO501"),
    (["x += 1", "print(x)"], "1 1 SCO501"),
    (["e = 1", "try:\n    f()\nexcept E as e:\n    pass\nprint(e)"], "2 5 SCO503"),
    (["def f():\n    return x", "f()\nx = 1"], "1 2 SCO501"),
    (["y = 1", "list = [1]\nlist(y)"], "2 2 SCO203"),
    (["x = 0", "for x in a:\n    for x in b:\n        pass\n    print(x)"], "2 2 SCO202"),
    (["fs = []", "for x in a:\n    fs.append(lambda: x)", "fs[0]()"], "2 2 SCO504"),
    (["x = 1\nprint(x)", "def f():\n    x = 2"], "2 2 SCO105"),
    (["import time", "for time in range(3):\n    time.sleep(1)"], "2 2 SCO203"),
    (["a = 1", "def f(b):\n    return a", "f(a)"], "2 2 SCO205"),
    (["for x in a:\n    pass", "def f():\n    return x"], "2 2 SCO506"),
    (["a = 1", "[1 for b in c for a in a]"], "2 1 SCO501"),
    (["y = 1", ON_A_PATH], "2 6 SCO502"),
])
def test_mistakes_within_a_cell_or_function_are_reported(in_cells, cells, expected):
    assert in_cells(*cells) == [expected]


def test_known_by_its_content_too(found):
    assert found("-", stdin=notebook("", UNBOUND), fields="cell code") == ["2 SCO501"]
    assert found("-", "--stdin-display-name=N.IPYNB", stdin="{}") == ["E902"]


def test_noqa(in_cells):
    assert in_cells("!echo '", UNBOUND.rstrip() + "  # noqa: SCO501") == []


def test_is_not_fixed(found, write, tmp_path):
    write({"n.ipynb": notebook(NEEDLESS)})
    assert found("--fix", fields="code fix") == ["SCO102 None"]
    assert (tmp_path / "n.ipynb").read_text() == notebook(NEEDLESS)
