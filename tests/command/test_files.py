"""Which files a walk finds."""

import logging
import os
import shutil
import subprocess

import pytest
from flake8.utils import matches_filename

from flake8_scopes.cli.files import is_excluded

from .samples import UNBOUND, notebook

needs_git = pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")


@pytest.fixture
def checked(found):
    return lambda *arguments: found(*arguments, fields="file")


def faulty(*names):
    return dict.fromkeys(names, UNBOUND)


def git(*arguments):
    subprocess.run(["git", *arguments], check=True, capture_output=True)


def test_skips_environments_and_excluded_paths(checked, write):
    write(faulty("b.py", "a/z.py", "env/lib/x.py", "conda/x.py", ".tox/x.py", "a.txt", "venv/x.py"))
    write({"env/pyvenv.cfg": "", "conda/conda-meta/history": "", "n.ipynb": notebook(UNBOUND)})
    write({".ipynb_checkpoints/n.ipynb": notebook(UNBOUND)})
    assert checked() == ["a/z.py", "b.py", "n.ipynb", "venv/x.py"]
    assert checked("--extend-exclude=./a,*.ipynb,venv") == ["b.py"]
    assert checked("--exclude=", ".tox") == [".tox/x.py"]
    assert checked("env", "a.txt", ".tox") == ["a.txt", "env/lib/x.py"]


@needs_git
@pytest.mark.parametrize("is_repository", [True, False])
def test_skips_what_git_ignores(checked, write, is_repository):
    write(faulty("a.py", "build/x.py", "src/é_pb2.py", "src/kept_pb2.py", "src/x.py", "src/y.py"))
    write({".gitignore": "build/\n*_pb2.py\n!kept*\n", "src/.gitignore": "/x.py\n"})
    if is_repository:
        git("init")
        assert checked("src/") == ["src/kept_pb2.py", "src/y.py"]
    assert checked() == ["a.py", "src/kept_pb2.py", "src/y.py"]
    assert checked("build", "src/x.py") == ["build/x.py", "src/x.py"]


@needs_git
def test_tracked_files_and_inner_repositories(checked, write, monkeypatch):
    write(faulty("lib/tracked.py", "lib/x.py", "local.py", "inner/a.py", "inner/b.py"))
    write({".gitignore": "lib\n"})
    git("init")
    git("add", "-f", "lib/tracked.py")
    git("init", "inner")
    write({".git/info/exclude": "local.py\n", "inner/.gitignore": "a.py\n"})
    monkeypatch.setenv("GIT_DIR", "elsewhere")
    assert checked() == ["inner/b.py", "lib/tracked.py"]


@needs_git
def test_named_folder_deep_in_an_ignored_one(checked, write):
    write({**faulty("build/lib/a/x.py"), ".gitignore": "build/\n"})
    git("init")
    assert checked("build/lib") == ["build/lib/a/x.py"]


def test_without_git_nothing_is_ignored(checked, write, monkeypatch):
    write({**faulty("a.py"), ".gitignore": "a.py\n"})
    monkeypatch.setenv("PATH", "")
    assert checked() == ["a.py"]


def test_links_and_pipes(found, write):
    write(faulty("a/x.py"))
    os.symlink("..", "a/loop")
    os.symlink("gone", "broken.py")
    os.mkfifo("pipe.py")
    assert found(fields="file code") == ["a/x.py SCO501", "broken.py E902"]


def test_unreadable_folder_is_reported(found, write, monkeypatch):
    write(faulty("a.py", "locked/x.py"))
    scandir = os.scandir
    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", lambda path: scandir("absent" if "locked" in path else path))
        assert found(fields="file code") == ["a.py SCO501", "locked E902"]


@pytest.mark.parametrize("patterns", [
    [], ["a"], [".*"], ["*.py", "b"], ["*/a/*", "*b*c*"], ["[!a].py", "a|b", "("], ["?"],
])
def test_exclusion_matches_as_in_flake8(patterns):
    for path in ".", "..", "a", "a/", "./a/b.py", "a.py", "a.pyi", ".git", "b/../a", "x/bac", "(":
        expected = matches_filename(path, patterns, "", logging.getLogger())
        assert is_excluded(path, patterns) == expected, path
