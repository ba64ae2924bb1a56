"""Wall time and peak memory of whole processes, as users run them, side by side."""

import argparse
import compileall
import multiprocessing
import shutil
import statistics
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import flake8_scopes

from .corpus import python_files

_ONE_FILE_LINES = 500
_ONE_FILE_SAMPLES = 7
_ONE_FILE_RUNS = 4  # times `repeat`: one run is too short to time well
_MEMORY_LINES = 1_000_000
_PROJECT_FILE = '[project]\nname = "sample"\nrequires-python = ">=3.10"\n'

# flake8, with some installed plugins hidden from it so that they are not even imported.
_FLAKE8 = """
from flake8.main.cli import main
from flake8.plugins import finder
find = finder.find_plugins
finder.find_plugins = lambda *given: [p for p in find(*given) if p.package not in {}]
if __name__ == "__main__":
    main()
"""
_WITH_START_METHOD = """
import multiprocessing, sys
from flake8_scopes.cli.main import main
multiprocessing.set_start_method(sys.argv.pop(1))
main()
"""
# A child inherits its parent's peak memory, so a small process starts the measured one.
_MEASURE = """
import resource, subprocess, sys, time
started = time.perf_counter()
done = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
sys.exit(done.stderr if done.returncode > 1 or "Traceback" in done.stderr else 0)
"""
_CHECK = [sys.executable, "-m", "flake8_scopes", "check"]


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # of the largest process


def _cost(command: list[str], folder: Path) -> Cost:
    output = subprocess.check_output([sys.executable, "-c", _MEASURE, *command], cwd=folder)
    seconds, peak = map(float, output.split())
    return Cost(seconds, peak / (2**20 if sys.platform == "darwin" else 2**10))


def _best(commands: dict[str, list[str]], folder: Path, repeat: int) -> dict[str, Cost]:
    """Of some interleaved runs of each."""
    rounds = [{name: _cost(run, folder) for name, run in commands.items()} for _ in range(repeat)]
    return {name: Cost(*map(min, zip(*(costs[name] for costs in rounds)))) for name in commands}


def _show(title: str, costs: dict[str, Cost]) -> None:
    print(f"\n{title}")
    for name, cost in costs.items():
        print(f"  {name:40}{cost.seconds:9.3f} s{cost.megabytes:9.1f} MB")


def _flake8(folder: Path, *hidden: str) -> list[str]:
    # A script, so that workers which do not fork hide the same plugins.
    script = folder / "_".join(["without", *hidden])
    script.write_text(_FLAKE8.format(hidden))
    return [sys.executable, str(script)]


def _on_single_files(folder: Path, files: list[Path], repeat: int) -> None:
    """Several files, as one that needs a flow graph loads more of the plugin."""
    programs = {
        "flake8": _flake8(folder, "flake8-bugbear", "flake8-scopes"),
        "with the plugin": _flake8(folder, "flake8-bugbear"),
        "check": _CHECK,
    }
    print(f"\n{f'One file of about {_ONE_FILE_LINES} lines':30}", *map("{:>19}".format, programs))
    added = []
    for file in files:
        best = _best({name: [*run, str(file)] for name, run in programs.items()}, folder, repeat)
        cells = [f"{cost.seconds * 1000:8.1f} ms{cost.megabytes:5.1f} MB" for cost in best.values()]
        print(f"  {file.name[:28]:28}", *cells)
        added.append(best["with the plugin"].seconds / best["flake8"].seconds - 1)
    print(f"  the plugin adds {statistics.median(added):.1%} (median), at most {max(added):.1%}")


def _on_all_files(folder: Path, title: str, repeat: int) -> None:
    checks = {"flake8-scopes check": [*_CHECK, "0"]}
    for method in multiprocessing.get_all_start_methods():
        launcher = [sys.executable, "-c", _WITH_START_METHOD, method]
        checks[f"flake8-scopes check on {method}"] = [*launcher, "check", "0"]
    commands = dict(checks)
    commands["pyflakes"] = [sys.executable, "-m", "pyflakes", "0"]
    commands["flake8 --select=SCO"] = [*_flake8(folder, "flake8-bugbear"), "--select=SCO", "0"]
    commands["flake8 without the plugin"] = [
        *_flake8(folder, "flake8-bugbear", "flake8-scopes"), "--select=SCO", "0",
    ]
    if find_spec("ruff"):
        from ruff.__main__ import find_ruff_bin

        commands["ruff"] = [find_ruff_bin(), "check", "--no-cache", "0"]
    best = _best(commands, folder, repeat)
    _show(title, best)
    rivals = ("flake8 --select=SCO", "pyflakes")
    print(f"\n{'Times faster than':42}", *map("{:>19}".format, rivals))
    for name in checks:
        ratios = [best[rival].seconds / best[name].seconds for rival in rivals]
        print(f"  {name:40}", *map("{:19.1f}".format, ratios))


def _on_copies(folder: Path, lines: int) -> None:
    copies = max(-(-_MEMORY_LINES // lines), 2)
    for number in range(1, copies):
        shutil.copytree(folder / "0", folder / str(number))
    commands = {f"{lines:,} lines": [*_CHECK, "0"], f"{lines * copies:,} lines": _CHECK}
    _show(f"flake8-scopes check on one copy of them, and on {copies}", _best(commands, folder, 1))


def report(paths: list[Path], repeat: int) -> None:
    compileall.compile_dir(flake8_scopes.__path__[0], quiet=1)  # as installing does
    lines = {path: path.read_bytes().count(b"\n") for path in paths}
    total = sum(lines.values())
    # A project of their own, so that no tool finds a configuration or skips a file.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "pyproject.toml").write_text(_PROJECT_FILE)
        (folder / "0").mkdir()
        copies = {
            path: shutil.copy(path, folder / "0" / f"{number}_{path.name}")
            for number, path in enumerate(paths)
        }
        nearest = sorted(paths, key=lambda path: abs(lines[path] - _ONE_FILE_LINES))
        samples = [copies[path] for path in nearest[:_ONE_FILE_SAMPLES]]
        _on_single_files(folder, samples, repeat * _ONE_FILE_RUNS)
        _on_all_files(folder, f"All {len(paths):,} files, {total:,} lines", repeat)
        _on_copies(folder, total)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.whole_process", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--repeat", type=int, default=5, help="runs, of which the best counts")
    arguments = parser.parse_args()
    if not (found := python_files(arguments.folder)):
        parser.error(f"no Python files below {arguments.folder}")
    report(found, arguments.repeat)
