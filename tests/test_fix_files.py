"""Diffs that real tools accept, and writes that lose nothing."""

import os
import shutil
import subprocess

import pytest

from flake8_scopes.cli.fixing import NotWritten, unified_diff, write_fixed

posix = pytest.mark.skipif(os.name != "posix", reason="modes, links and odd names")


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "a.py"
    path.write_bytes(b"old\n")
    return path


def test_diff(file):
    assert unified_diff("./a.py", b"old\n", b"old\n") == b""
    expected = b"--- a/a.py\n+++ b/a.py\n@@ -1 +1 @@\n-old\n+new\n"
    assert unified_diff(str(file), b"old\n", b"new\n") == expected


@posix
@pytest.mark.parametrize("tool", [["git", "apply"], ["patch", "-p1", "--binary"]], ids=" ".join)
@pytest.mark.parametrize("name", ["sub/a.py", "with space.py", "é.py", 'q"\\\t\n.py'])
@pytest.mark.parametrize("before, after", [
    (b"a\r\nb\r\nc\n", b"a\r\nc\n"),
    (b"\xef\xbb\xbfa\nb", b"\xef\xbb\xbfb"),
    (b"# \xe9\x0c\ra\nb", b"# \xe9\x0c\ra\n"),
])
def test_tools_apply_the_diff(file, tool, name, before, after):
    if not shutil.which(tool[0]):
        pytest.skip(f"needs {tool[0]}")
    target = file.parent / name
    target.parent.mkdir(exist_ok=True)
    target.write_bytes(before)
    os.symlink(name, "link.py")
    subprocess.run(tool, input=unified_diff("link.py", before, after), check=True)
    assert target.read_bytes() == after


@posix
def test_write_keeps_the_mode_and_links_but_not_the_time(file):
    file.chmod(0o751)
    os.utime(file, (0, 0))
    os.symlink("a.py", "link.py")
    write_fixed("link.py", b"old\n", b"new\n")
    assert (file.read_bytes(), file.stat().st_mode & 0o777) == (b"new\n", 0o751)
    assert file.stat().st_mtime > 0
    assert os.readlink("link.py") == "a.py"
    assert sorted(os.listdir()) == ["a.py", "link.py"]


def test_a_file_that_changed_is_left_alone(file):
    with pytest.raises(NotWritten, match="changed"):
        write_fixed("a.py", b"older\n", b"new\n")
    assert (file.read_bytes(), os.listdir()) == (b"old\n", ["a.py"])


def test_a_file_may_be_fixed_twice_through_links(file):
    write_fixed("a.py", b"older\n", b"old\n")
    assert file.read_bytes() == b"old\n"


def test_a_file_that_the_user_may_not_write_is_left_alone(file, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # root may write any file
    with pytest.raises(NotWritten, match="read-only"):
        write_fixed("a.py", b"old\n", b"new\n")
    assert file.read_bytes() == b"old\n"


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_failed_write_leaves_nothing_behind(file, monkeypatch, step):
    def fail(*arguments):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, step, fail)
    with pytest.raises(NotWritten, match="^not fixed: No space left on device$"):
        write_fixed("a.py", b"old\n", b"new\n")
    assert (file.read_bytes(), os.listdir()) == (b"old\n", ["a.py"])
