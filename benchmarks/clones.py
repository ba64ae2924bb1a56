"""Files from git clones of public repositories. Nothing is checked out, and nothing is run."""

import shlex
import subprocess
from collections.abc import Iterable
from pathlib import Path


class Clones:
    def __init__(self, place: str) -> None:
        """`place` is a folder with OWNER/NAME below it, or a path with {owner} and {name} in it."""
        self._pattern = place if "{name}" in place else str(Path(place, "{owner}", "{name}"))

    def _folder(self, repository: str) -> str:
        owner, name = repository.split("/")
        return self._pattern.replace("{owner}", owner).replace("{name}", name)

    def commands_for_missing(self, repositories: Iterable[str]) -> list[str]:
        return [
            shlex.join(["git", "clone", "--bare", f"https://github.com/{name}", self._folder(name)])
            for name in repositories if not Path(self._folder(name)).is_dir()
        ]

    def read(self, repository: str, commit: str, path: str) -> bytes:
        return self._git(repository, "show", f"{commit}:{path}")

    def newest(self, repository: str, commits: Iterable[str]) -> str:
        return self._git(repository, "rev-list", "--no-walk", *commits).split()[0].decode()

    def python_files(self, repository: str, commit: str) -> list[str]:
        listing = self._git(repository, "ls-tree", "-r", "-z", "--name-only", commit).decode()
        return [path for path in listing.split("\0") if path.endswith(".py")]

    def _git(self, repository: str, *arguments: str) -> bytes:
        command = ["git", "-C", self._folder(repository), *arguments]
        done = subprocess.run(command, capture_output=True)
        if done.returncode:
            raise SystemExit(f"{shlex.join(command)}: {done.stderr.decode().strip()}")
        return done.stdout
