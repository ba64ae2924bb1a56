import io
import json
import signal
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from flake8_scopes import project
from flake8_scopes.cli.main import main


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "FORCE_COLOR", "NO_COLOR":
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def interruptible():
    """A shell's background job ignores Ctrl-C, and so would its children."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.fixture
def write():
    def to_files(files):
        for name, content in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
        project._declared_for.cache_clear()

    return to_files


@pytest.fixture
def command(capfd, monkeypatch):
    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        return Run(main(arguments), *capfd.readouterr())

    return run


@pytest.fixture
def found(command):
    """Check, and give some fields of each finding."""

    def run(*arguments, fields="code", **options):
        done = command("check", "--format=json", *arguments, **options)
        records = json.loads(done.out)
        assert done.status == bool(records)
        return [" ".join([str(record[field]) for field in fields.split()]) for record in records]

    return run
