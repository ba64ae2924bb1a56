"""Wall time and peak memory of whole processes, as users run them."""

import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

_STDIN_LINES = 500
_STDIN_RUNS = 8  # times `repeat`: one run is too short to time well

# flake8, with some installed plugins hidden from it so that they are not even imported.
_FLAKE8 = """
import sys
from flake8.main.cli import main
from flake8.plugins import finder
hidden = sys.argv.pop(1).split(",")
find = finder.find_plugins
finder.find_plugins = lambda *given: [p for p in find(*given) if p.package not in hidden]
main()
"""
# A child inherits its parent's peak memory, so a small process starts the measured one.
_MEASURE = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
_IMPORT = """
import time, flake8.main.application, pyflakes.checker
started = time.perf_counter()
import flake8_scopes.plugin
print(time.perf_counter() - started)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def _python(code: str, *arguments: str, stdin: bytes = b"") -> list[float]:
    command = [sys.executable, "-c", code, *arguments]
    done = subprocess.run(command, input=stdin, stdout=subprocess.PIPE, check=True)
    return [float(word) for word in done.stdout.split()]


def _cost(command: list[str], stdin: bytes) -> Cost:
    seconds, peak = _python(_MEASURE, *command, stdin=stdin)
    return Cost(seconds, peak / (2**20 if sys.platform == "darwin" else 2**10))


def _compare(title: str, targets: list[str], stdin: bytes, repeat: int) -> None:
    flake8 = [sys.executable, "-c", _FLAKE8]
    commands = {
        "flake8": [*flake8, "flake8-bugbear,flake8-scopes", "--isolated", *targets],
        "flake8 with flake8-scopes": [*flake8, "flake8-bugbear", "--isolated", *targets],
    }
    if find_spec("ruff"):
        from ruff.__main__ import find_ruff_bin

        commands["ruff"] = [find_ruff_bin(), "check", "--isolated", "--no-cache", *targets]
    rounds = [{name: _cost(run, stdin) for name, run in commands.items()} for _ in range(repeat)]
    best = {name: Cost(*map(min, zip(*(costs[name] for costs in rounds)))) for name in commands}
    plain = best["flake8"]
    print(f"\n{title}")
    for name, cost in best.items():
        print(
            f"  {name:36}{cost.seconds:9.3f} s{cost.seconds / plain.seconds - 1:+8.1%}"
            f"{cost.megabytes:9.1f} MB{cost.megabytes / plain.megabytes - 1:+8.1%}"
        )


def report(paths: list[Path], repeat: int) -> None:
    sample = min(paths, key=lambda path: abs(path.read_bytes().count(b"\n") - _STDIN_LINES))
    source = sample.read_bytes()
    lines = source.count(b"\n")
    _compare(
        f"One file on stdin: {sample.name}, {lines} lines", ["-"], source, repeat * _STDIN_RUNS
    )
    _compare("All files, with -j auto", list(map(str, paths)), b"", repeat)
    seconds = min(_python(_IMPORT)[0] for _ in range(repeat))
    print(f"\nImporting the plugin into flake8: {seconds * 1000:.1f} ms")
