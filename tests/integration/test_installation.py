import re
import sys
import tarfile

import pytest

from ..support import program
from .programs import git, run

FOUR_MISTAKES = program("""
    limit = 1


    def make(size):
        limit = 2

        class Box:
            size = size
            __classcell__ = limit

            def get(self):
                nonlocal size
                return size

        return Box
""")


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_installed_outside_the_checkout(repository, distributions, tmp_path, origin):
    requirement = f"git+{repository.as_uri()}"
    if origin == "wheel":
        (requirement,) = distributions.glob("*.whl")
    run(tmp_path, sys.executable, "-m", "venv", "env")
    run(tmp_path, "env/bin/pip", "install", requirement)
    (tmp_path / "box.py").write_text(FOUR_MISTAKES)

    output = run(tmp_path, "env/bin/flake8", "box.py", check=False).stdout
    assert re.findall(r"SCO\d+", output) == ["SCO201", "SCO301", "SCO401", "SCO101"]
    # The environment lies within the folder, and holds code with findings of its own.
    gate = run(tmp_path, "env/bin/flake8-scopes", "check", "--format=concise", check=False)
    assert gate.returncode == 1
    assert re.findall(r"\./(.*)", gate.stdout) == re.findall(r".* SCO.*", output)
    assert "SCO301" in run(tmp_path, "env/bin/flake8-scopes", "explain", "box.py:8").stdout
    assert list(tmp_path.glob("env/lib/*/site-packages/flake8_scopes/py.typed"))


def test_sdist_holds_the_whole_project_and_its_tests_load(repository, distributions, tmp_path):
    (sdist,) = distributions.glob("*.tar.gz")
    with tarfile.open(sdist) as archive:
        archive.extractall(tmp_path, filter="data")
    (root,) = tmp_path.iterdir()
    tracked = git(repository, "ls-files").stdout.splitlines()
    assert [name for name in tracked if not (root / name).exists()] == []
    assert list(root.rglob("*.pyc")) == []
    run(root, sys.executable, "-m", "pytest", "--collect-only", "tests", "tests/integration")
    run(root, sys.executable, "-m", "pytest", "tests/test_docs.py", "-k", "links")
