"""Find the files to check."""

from __future__ import annotations

import fnmatch
import os
import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

_ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")


def is_excluded(path: str, patterns: Sequence[str]) -> bool:
    """As in flake8, whose own matching would keep the workers waiting twice as long."""
    name = os.path.basename(path)
    is_by_name = name not in (os.curdir, os.pardir) and _matches(name, patterns)
    return is_by_name or _matches(os.path.abspath(path), patterns)


def _matches(path: str, patterns: Sequence[str]) -> bool:
    return bool(patterns and _any_of(*patterns).match(os.path.normcase(path)))


@cache
def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(fnmatch.translate(os.path.normcase(text)) for text in patterns))


def find_files(paths: Sequence[str], include: Sequence[str], exclude: Sequence[str]) -> list[str]:
    """Sorted, and each file once. A path that cannot be read stays, to be reported."""
    found: dict[str, str] = {}
    for path in paths:
        if not is_excluded(path, exclude):
            for file in _walk(path, include, exclude) if os.path.isdir(path) else [path]:
                found.setdefault(os.path.abspath(file), file)
    return sorted(found.values())


def without_aliases(files: Sequence[str]) -> list[str]:
    """One name for each file, its own if that is among them: a file is to be changed once."""
    links_first = sorted(files, key=os.path.islink, reverse=True)
    return sorted({os.path.realpath(file): file for file in links_first}.values())


def _walk(top: str, include: Sequence[str], exclude: Sequence[str]) -> Iterator[str]:
    absolute = Path(top).resolve()
    is_in_repository = any((folder / ".git").exists() for folder in absolute.parents)
    # With each folder, what git ignores there; None as long as git has not been asked.
    todo = [(top, _ignored_by_git(top) if is_in_repository else None)]
    while todo:
        folder, ignored = todo.pop()
        try:
            entries = {entry.name: entry for entry in os.scandir(folder)}
        except OSError:
            yield folder
            continue
        if folder != top and any(mark in entries for mark in _ENVIRONMENT_MARKS):
            continue
        if ".git" in entries:
            ignored = _ignored_by_git(folder)
        if ignored is None and ".gitignore" in entries:
            ignored = _ignored_without_repository(folder)
        for name, entry in entries.items():
            if ignored and entry.path in ignored:
                continue
            if entry.is_dir(follow_symlinks=False):
                if name != ".ipynb_checkpoints" and not is_excluded(entry.path, exclude):
                    todo.append((entry.path, ignored))
            elif _matches(entry.path, include) and not is_excluded(entry.path, exclude):
                # Reading a pipe would never end. A broken link is reported.
                if os.path.isfile(entry.path) or not os.path.exists(entry.path):
                    yield entry.path


def _ignored_by_git(folder: str, *options: str) -> set[str] | None:
    """Git itself knows all its sources of patterns, and which files are tracked in spite of one."""
    query = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"]
    listing = _git(folder, *options, *query)
    if listing is None:
        return None
    return {os.path.join(folder, os.path.normpath(name)) for name in listing.split("\0")}


def _ignored_without_repository(folder: str) -> set[str]:
    """For an exported tree, or a repository that git refuses as another user's."""
    import tempfile

    with tempfile.TemporaryDirectory() as empty:
        _git(empty, "init", "--bare", "--template=")
        return _ignored_by_git(folder, f"--git-dir={empty}", "--work-tree=.") or set()


def _git(folder: str, *arguments: str) -> str | None:
    import subprocess

    # Inside a git hook these would point at the committing repository, whatever the folder.
    inherited = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR")
    environment = {key: value for key, value in os.environ.items() if key not in inherited}
    command = ["git", "-C", folder, "-c", "core.fsmonitor=", *arguments]
    try:
        done = subprocess.run(command, env=environment, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return None
    return os.fsdecode(done.stdout)
