import subprocess
import sys

import pytest

pytest.register_assert_rewrite("tests.support")


@pytest.fixture
def flake8(tmp_path):
    """Run the real flake8 in a scratch folder."""

    def run(*arguments, stdin=None):
        command = [sys.executable, "-m", "flake8", *arguments]
        return subprocess.run(
            command, cwd=tmp_path, input=stdin, capture_output=True, encoding="utf-8",
        )

    return run
