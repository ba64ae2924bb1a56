import shutil
import sys

import pytest

from ..support import ROOT
from .programs import git, run


@pytest.fixture(scope="session")
def repository(tmp_path_factory):
    """A git repository of the working tree, outside the checkout."""
    path = tmp_path_factory.mktemp("repository")
    unwanted = (ROOT / ".gitignore").read_text().replace("/", "").split()
    ignore = shutil.ignore_patterns(".git", *unwanted)
    shutil.copytree(ROOT, path, ignore=ignore, dirs_exist_ok=True)
    git(path, "init")
    git(path, "add", ".")
    git(path, "commit", "-m", "Snapshot")
    return path


@pytest.fixture(scope="session")
def distributions(repository, tmp_path_factory):
    """The folder with the sdist, and the wheel that is built from it."""
    path = tmp_path_factory.mktemp("dist")
    run(path, sys.executable, "-m", "build", "--outdir", ".", repository)
    return path
