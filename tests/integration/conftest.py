import shutil

import pytest

from ..support import ROOT
from .programs import git


@pytest.fixture(scope="session")
def repository(tmp_path_factory):
    """A git repository of the working tree, outside the checkout."""
    path = tmp_path_factory.mktemp("repository")
    for name in "setup.cfg", "pyproject.toml", "README.md", ".pre-commit-hooks.yaml":
        shutil.copy(ROOT / name, path)
    ignored = shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "flake8_scopes", path / "flake8_scopes", ignore=ignored)
    git(path, "init")
    git(path, "add", ".")
    git(path, "commit", "-m", "Snapshot")
    return path
