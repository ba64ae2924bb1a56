"""The range of Python versions that a file's project declares."""

from __future__ import annotations

import ast
import os
import warnings
from functools import lru_cache

from .syntax import string_value, walk
from .versions import version_range


def required_python(path: str) -> str | None:
    """The nearest `requires-python` or `python_requires` above a file, within its repository."""
    return _declared_for(os.path.dirname(os.path.abspath(path)))


@lru_cache(maxsize=256)
def _declared_for(folder: str) -> str | None:
    for name, key, read in _PROJECT_FILES:
        try:
            with open(os.path.join(folder, name), encoding="utf-8-sig", errors="replace") as file:
                text = file.read()
            if key in text and isinstance(declared := read(text), str):
                version_range(declared)
                return declared
        except (OSError, ValueError, SyntaxError, RecursionError, MemoryError):
            pass  # what packaging tools would refuse declares nothing
    parent = os.path.dirname(folder)
    is_top = parent == folder or os.path.exists(os.path.join(folder, ".git"))
    return None if is_top else _declared_for(parent)


def _from_pyproject(text: str) -> object:
    # Importing and running tomllib takes longer than checking a file, so the usual line skips it.
    above, _, rest = text.partition('\nrequires-python = "')
    is_in_project = f"\n{above}".rpartition("\n[")[2].startswith("project]")
    if rest and is_in_project and '"""' not in above and "'''" not in above:
        return rest.partition('"')[0]
    import tomllib

    project = tomllib.loads(text).get("project")
    return project.get("requires-python") if isinstance(project, dict) else None


def _from_setup_cfg(text: str) -> str | None:
    import configparser

    parser = configparser.RawConfigParser()
    try:
        parser.read_string(text)
        return parser.get("options", "python_requires")
    except configparser.Error:
        return None


def _from_setup_py(text: str) -> str | None:
    """A string given to the keyword, or through a variable. The script is never run."""
    with warnings.catch_warnings(action="ignore"):
        nodes = walk(ast.parse(text))
    variables = {
        node.targets[0].id: node.value for node in nodes
        if type(node) is ast.Assign and type(node.targets[0]) is ast.Name
    }
    for node in nodes:
        if type(node) is ast.keyword and node.arg == "python_requires":
            return string_value(variables.get(getattr(node.value, "id", ""), node.value))
    return None


_PROJECT_FILES = (
    ("pyproject.toml", "requires-python", _from_pyproject),
    ("setup.cfg", "python_requires", _from_setup_cfg),
    ("setup.py", "python_requires", _from_setup_py),
)
