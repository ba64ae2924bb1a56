import re
import sys

import pytest

from ..support import program
from .programs import run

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
def test_installed_outside_the_checkout(repository, tmp_path, origin):
    requirement = f"git+{repository.as_uri()}"
    if origin == "wheel":
        run(tmp_path, sys.executable, "-m", "build", "--outdir", "dist", repository)
        (requirement,) = (tmp_path / "dist").glob("*.whl")
    run(tmp_path, sys.executable, "-m", "venv", "env")
    run(tmp_path, "env/bin/pip", "install", requirement)
    (tmp_path / "box.py").write_text(FOUR_MISTAKES)

    output = run(tmp_path, "env/bin/flake8", "box.py", check=False).stdout
    assert re.findall(r"SCO\d+", output) == ["SCO201", "SCO301", "SCO401", "SCO101"]
    assert "SCO301" in run(tmp_path, "env/bin/flake8-scopes", "explain", "box.py:8").stdout
    assert list(tmp_path.glob("env/lib/*/site-packages/flake8_scopes/py.typed"))
