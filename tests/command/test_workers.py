import gc
import multiprocessing
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from flake8_scopes.cli import workers
from flake8_scopes.cli.linting import Job, Task, lint

from .samples import NEEDLESS, UNBOUND, notebook

NAMES = [f"{number:02}.py" for number in range(40)]
PADDING = f"# {'-' * 10_000}\n"
WITH_METHOD = """
import multiprocessing, sys
from flake8_scopes.cli.main import main
multiprocessing.set_start_method(sys.argv[1])
sys.exit(main(sys.argv[2:]))
"""
METHODS = multiprocessing.get_all_start_methods()
forks = pytest.mark.skipif(sys.platform != "linux", reason="workers must inherit a patch")


@pytest.fixture(autouse=True)
def project(scratch_folder, write, monkeypatch):
    write(dict.fromkeys(NAMES, UNBOUND + PADDING))
    write({NAMES[30]: UNBOUND + PADDING * 30})
    monkeypatch.setattr(multiprocessing, "get_start_method", lambda allow_none: None)


def launch(method, *arguments):
    return subprocess.Popen(
        [sys.executable, "-c", WITH_METHOD, method, "check", "-j2", *arguments], text=True,
        stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True,
    )


@pytest.mark.parametrize("method", METHODS)
def test_results_do_not_depend_on_the_workers(command, write, monkeypatch, method):
    write({"a.py": "(", "b.py": NEEDLESS, "n.ipynb": notebook("x = 1", UNBOUND)})
    alone = command("check", "-j1")
    assert "Checked 43 files: 42 findings" in alone.out
    monkeypatch.setattr(multiprocessing, "get_start_method", lambda allow_none=False: method)
    monkeypatch.setattr("flake8_scopes.cli.gate.lint", None)  # only workers can check
    assert command("check", "-j2") == alone


def test_worker_ends_when_the_main_process_is_gone(monkeypatch):
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(gc, "freeze", lambda: None)
    ours, theirs = multiprocessing.Pipe()
    ours.send([Task("a.py", None, (), NEEDLESS.encode()), Task("00.py", None, ())])
    workers._work(Job(["SCO102"], [], False, "fix", False, False, False), theirs, ours)
    assert ours.closed


def test_workers_fix(command, write):
    write(dict.fromkeys(NAMES, NEEDLESS + PADDING))
    assert command("check", "-j2", "--fix").status == 0
    assert sorted(os.listdir()) == NAMES and "global" not in Path(NAMES[-1]).read_text()


@forks
@pytest.mark.parametrize("death, how", [
    (lambda: os.kill(os.getpid(), signal.SIGKILL), "killed by signal 9"),
    (lambda: os._exit(3), "exit status 3"),
])
def test_file_that_kills_its_worker(command, monkeypatch, death, how):
    monkeypatch.setattr(
        workers, "lint", lambda job, task: death() if "07" in task.path else lint(job, task)
    )
    status, out, _ = command("check", "-j2", "--format=concise", "--exit-zero")
    assert status == 1 and [line[2:7] for line in out.splitlines()] == NAMES
    assert f"./07.py:1:1: SCO000 the worker process died ({how})" in out
    assert out.count("SCO501") == 39 and not multiprocessing.active_children()


@forks
def test_worker_that_dies_once_fails_the_run(command, monkeypatch):
    def die_once(job, task):
        if "07" in task.path and not os.path.exists("died"):
            Path("died").touch()
            os._exit(1)
        return lint(job, task)

    monkeypatch.setattr(workers, "lint", die_once)
    status, out, err = command("check", "-j2", "--format=concise", "--exit-zero")
    assert (status, out.count("SCO501")) == (1, 40) and "a worker process died" in err


@pytest.mark.parametrize("method", METHODS)
def test_interrupt(write, interruptible, method):
    os.mkfifo("slow.py")
    process = launch(method, "slow.py", ".")
    with open("slow.py", "w"):  # returns once a worker is reading it
        os.killpg(process.pid, signal.SIGINT)
        _, err = process.communicate(timeout=120)  # returns once no worker holds the pipes
    assert (process.returncode, err) == (130, "flake8-scopes: interrupted\n")


@pytest.mark.parametrize("sizes", [[0] * 500, [10**6, 1, 1], [5000] * 999 + [10**6]])
def test_batches_are_bounded_and_hold_each_file_once(sizes):
    batches = list(workers._batches(sizes, 2))
    assert sorted(index for batch in batches for index in batch) == list(range(len(sizes)))
    assert max(map(len, batches)) <= 100 and sizes[batches[0][0]] == max(sizes)
