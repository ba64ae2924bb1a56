"""The files that a measurement runs on."""

import ast
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from flake8_scopes.source import parse


class File(NamedTuple):
    path: Path
    tree: ast.Module
    lines: list[str]


def python_files(folder: Path) -> list[Path]:
    return [
        path for path in sorted(folder.rglob("*.py"))
        if "site-packages" not in path.relative_to(folder).parts
    ]


def parsed(paths: list[Path]) -> Iterator[File]:
    """Those of the files that this Python can parse."""
    for path in paths:
        try:
            with warnings.catch_warnings(action="ignore"):
                tree, lines = parse(path.read_bytes())
        except (SyntaxError, ValueError):
            continue
        yield File(path, tree, lines or [])
