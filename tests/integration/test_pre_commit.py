import sys

from ..command.samples import UNBOUND, notebook
from .programs import git, run


def test_faulty_commit_is_blocked_and_a_clean_one_passes(repository, tmp_path, monkeypatch):
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path / "cache"))
    project = tmp_path / "project"
    project.mkdir()
    revision = git(repository, "rev-parse", "HEAD").stdout.strip()
    (project / ".pre-commit-config.yaml").write_text(
        f"repos:\n- repo: {repository.as_uri()}\n  rev: {revision}\n"
        "  hooks:\n  - id: flake8-scopes\n"
    )
    git(project, "init")
    run(project, sys.executable, "-m", "pre_commit", "install")

    def commit(source, name="counter.py"):
        (project / name).write_text(source)
        git(project, "add", ".")
        return git(project, "commit", "-m", "Count", check=False)

    blocked = commit(UNBOUND)
    assert blocked.returncode == 1 and "counter.py:3:5: SCO501" in blocked.stderr
    assert "E999" in commit("def bump(:\n").stderr
    passed = commit("count = 0\ndef bump():\n    global count\n    count += 1\n")
    assert passed.returncode == 0, passed.stderr
    assert git(project, "rev-list", "--count", "HEAD").stdout == "1\n"
    blocked = commit(notebook("!ls", UNBOUND), "study.ipynb")
    assert blocked.returncode == 1 and "study.ipynb:cell 2:3:5: SCO501" in blocked.stderr
