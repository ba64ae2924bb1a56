"""--add-noqa, --fix and --diff."""

import json
from pathlib import Path

import pytest

from ..support import needs
from .samples import NEEDLESS, UNBOUND, notebook

WITHOUT_GLOBAL = NEEDLESS.replace("    global size\n", "")
WITH_GLOBAL = UNBOUND.replace("    count +=", "    global count\n    count +=")


@pytest.mark.parametrize("template", [
    b"global x<  # noqa: SCO103>",
    b"global x<  # noqa: SCO103>  \r\nglobal y<  # noqa: SCO103>\r\n",
    b"global x  # type: ignore<  # noqa: SCO103>\n",
    b"global x  # noqa: E501<, SCO103>\n",
    b"global x  # NOQA:E501,W6<, SCO103>  why not\n",
    b"global x, \\\n  y<  # noqa: SCO103>\n",
    b"global x; s = '''#\n'''<  # noqa: SCO103>\n",
    b"global x; s = [<  # noqa: SCO103>\n]\n",
    b"global x; print(y)<  # noqa: SCO103, SCO501>\ny = 1\n",
    b"\xef\xbb\xbfglobal \xc3\xa9  # \xc3\xa9 # noqa: E1<, SCO103>\n",
    b"# coding: latin-1\n\x0cif x:\n\tglobal \xe9<  # noqa: SCO103>\rpass\r",
])
def test_add_noqa(command, write, template):
    """The text in angle brackets is what gets inserted."""
    parts = template.replace(b">", b"<").split(b"<")
    write({"a.py": b"".join(parts[::2])})
    for _ in range(2):
        assert command("check", "--add-noqa").status == 0
        assert Path("a.py").read_bytes() == b"".join(parts)
    assert command("check").status == 0


@pytest.mark.parametrize("source", [
    b"global x; s = '# noqa: E501'\n",
    b"global x; s = '''# noqa: E501\n'''  # why\n",
    b"global x  # \xff\n",
    b"def f(:\n",
    pytest.param(b"global x; s = f'''{1 +\n2 =}'''\n", marks=needs(12)),
])
def test_what_no_comment_can_mark_stays_reported(command, write, source):
    write({"a.py": source})
    status, out, _ = command("check", "--add-noqa")
    assert status == 1 and "marked 0 with noqa" in out
    assert Path("a.py").read_bytes() == source


@pytest.mark.parametrize("is_ascii", [True, False])
def test_add_noqa_to_a_notebook(command, write, is_ascii):
    def text(mark):
        whole = {"cell_type": "code", "source": f"'é😀\\\\'\r\nglobal y{mark}\nz = 1"}
        cells = [{"cell_type": "markdown", "source": '"a": 1.0'}, f"!ls\nglobal x{mark}", whole]
        return "\ufeff" + json.dumps(json.loads(notebook(*cells)), ensure_ascii=is_ascii)

    write({"n.ipynb": text("")})
    summary = "Checked 1 file: marked 2 with noqa, no findings left.\n"
    assert command("check", "--add-noqa") == (0, summary, "")
    assert Path("n.ipynb").read_text("utf-8") == text("  # noqa: SCO103")


def test_fix(command, write):
    write({"a.py": NEEDLESS + UNBOUND})
    summary = "2 findings, 1 fixable with --fix, 1 fixable with --fix --unsafe-fixes.\n"
    assert command("check", "--unsafe-fixes").out.endswith(summary)
    status, out, _ = command("check", "--fix")
    assert status == 1 and out.startswith("./a.py:6:5: SCO501") and "6 |     count += 1" in out
    assert out.endswith("fixed 1, 1 finding left, 1 fixable with --fix --unsafe-fixes.\n")
    assert Path("a.py").read_text() == WITHOUT_GLOBAL + UNBOUND
    assert command("check", "--fix", "--unsafe-fixes").status == 0
    assert Path("a.py").read_text() == WITHOUT_GLOBAL + WITH_GLOBAL


def test_unselected_finding_does_not_block_a_fix(found, write):
    write({"a.py": NEEDLESS + UNBOUND})
    assert found("--fix", "--select=SCO102") == []
    assert Path("a.py").read_text() == WITHOUT_GLOBAL + UNBOUND


def test_what_is_hidden_is_not_fixed(command, write):
    files = {"a.py": NEEDLESS.replace("global size", "global size  # noqa"), "b.py": NEEDLESS}
    write(files)
    assert command("check", "--fix", "--per-file-ignores=b.py:SCO1").status == 0
    assert {name: Path(name).read_text() for name in files} == files


def test_diff(command, write):
    write({"a.py": NEEDLESS, "b.py": UNBOUND, "c.py": "("})
    status, out, err = command("check", "--diff")
    assert out.startswith("--- a/a.py\n+++ b/a.py\n") and "-    global size\n" in out
    assert "b.py" not in out + err and "c.py:1:1: E999" in err
    assert status == 1 and err.endswith("3 files: 2 findings, would fix 1, 1 file failed.\n")
    assert "+    global count\n" in command("check", "--diff", "--unsafe-fixes").out
    assert Path("a.py").read_text() == NEEDLESS


def test_file_with_links_to_it_is_changed_once(command, write):
    write({"b.py": NEEDLESS + UNBOUND})
    for name in "a.py", "c.py":
        Path(name).symlink_to("b.py")
    assert command("check", "--diff").out.count("--- a/b.py") == 1
    out = command("check", "--fix").out
    assert out.startswith("./b.py:") and "Checked 1 file: fixed 1, 1 finding left" in out


@pytest.mark.parametrize("options, source, expected", [
    (["--fix"], NEEDLESS + UNBOUND, WITHOUT_GLOBAL + UNBOUND),
    (["--fix"], "def f(:\n", "def f(:\n"),
    (["--fix", "--exclude=stdin"], NEEDLESS, NEEDLESS),
    (["--fix", "--stdin-display-name=n.ipynb"], "{", "{"),
    (["--add-noqa"], "global x\n", "global x  # noqa: SCO103\n"),
])
def test_source_from_stdin_goes_to_stdout(command, options, source, expected):
    assert command("check", "-", *options, stdin=source).out == expected


def test_file_that_cannot_be_written(found, write, monkeypatch):
    write({"a.py": NEEDLESS})
    monkeypatch.setattr("os.access", lambda path, mode: False)  # root may write any file
    assert found("--fix", fields="code fix") == ["E902 None", "SCO102 None"]
    assert Path("a.py").read_text() == NEEDLESS


@pytest.mark.parametrize("rest", [b"return\n", b"# \xff\n"])
def test_fix_that_would_not_be_kept_is_not_offered(found, write, rest):
    write({"a.py": NEEDLESS.encode() + rest})
    assert found(fields="code fix") == found("--fix", fields="code fix") == ["SCO102 None"]
