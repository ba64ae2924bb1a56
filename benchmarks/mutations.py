"""How many small random faults in the analysis and the rules the quick tests catch.

Each fault is made in a temporary copy of the project. A run that times out counts as caught.
"""

import argparse
import ast
import os
import random
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from .corpus import python_files
from .mutants import Mutation, mutated, mutations

ROOT = Path(__file__).resolve().parent.parent
LAYERS = ["meaning", "flow", "unbound", "escape", "rules"]
# Left out: the tests of the symbol table, fuzzing, and those that only run the cases' programs.
QUICK_TESTS = "not test_oracle and not test_fuzz and not ends_as_its_header_says"
_FIRST = ("test_advice", "test_cases", "test_closures", "test_neighbours")
_NOT_COPIED = shutil.ignore_patterns(".git", ".tox", ".venv*", ".*_cache", "__pycache__", "build")
_MEMORY = 2 << 30  # a mutant may loop and allocate for ever


class Mutant(NamedTuple):
    path: Path  # from the root
    number: int
    mutation: Mutation


def _all_mutants(parts: list[str]) -> list[Mutant]:
    places = [ROOT / "flake8_scopes" / part for part in parts]
    return [
        Mutant(path.relative_to(ROOT), number, mutation)
        for place in places for path in ([place] if place.is_file() else python_files(place))
        for number, mutation in enumerate(mutations(ast.parse(path.read_bytes())))
    ]


def _passes(original: Path, mutant: Mutant | None, tests: str, timeout: float | None) -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(original, Path(scratch, "project"))
        if mutant:
            path = copy / mutant.path
            path.write_text(mutated(path.read_text("utf-8"), mutant.number), "utf-8")
        command = [sys.executable, "-m", "pytest", "-xq", f"--basetemp={scratch}/t", "-k", tests]
        # The tests that catch the most for their time go first.
        files = sorted(copy.glob("tests/test_*.py"), key=lambda file: file.stem not in _FIRST)
        command += [*map(str, files), "tests/command"]
        environment = {k: v for k, v in os.environ.items() if not k.startswith("UPDATE_")}
        with subprocess.Popen(
            command, cwd=copy, env={**environment, "PYTHONPATH": str(copy)}, text=True,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, start_new_session=True,
        ) as run:
            try:
                output, _ = run.communicate(timeout=timeout)
            except subprocess.TimeoutExpired:
                return False
            finally:
                if run.poll() is None:
                    os.killpg(run.pid, signal.SIGKILL)
        if run.returncode and not mutant:
            sys.exit(f"{output[-2000:]}\nThe tests fail without any mutation.")
        return not run.returncode


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.mutations", description=__doc__)
    add = parser.add_argument
    add("parts", nargs="*", default=LAYERS, help="folders or files within flake8_scopes")
    add("--count", type=int, default=40)
    add("--seed", type=int, default=0)
    add("--jobs", type=int, default=1)
    add("--timeout", type=float, help="seconds for one run; default: thrice the tests' own time")
    add("-k", dest="tests", default=QUICK_TESTS, help="the tests to run, as for pytest")
    arguments = parser.parse_args()
    mutants = _all_mutants(arguments.parts)
    random.Random(arguments.seed).shuffle(mutants)
    chosen = mutants[:arguments.count]
    if not chosen:
        parser.error("nothing to mutate")
    resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY, _MEMORY))
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(arguments.jobs) as pool:
        original = shutil.copytree(ROOT, Path(scratch, "project"), ignore=_NOT_COPIED)
        started = time.monotonic()
        _passes(original, None, arguments.tests, None)
        timeout = arguments.timeout or 10 + 3 * (time.monotonic() - started)
        results = pool.map(lambda each: _passes(original, each, arguments.tests, timeout), chosen)
        caught = len(chosen)
        for (path, _, mutation), has_survived in zip(chosen, results):
            if has_survived:
                caught -= 1
                print(f"survived: {path}:{mutation.old.lineno}: {mutation}", flush=True)
    share = caught / len(chosen)
    print(f"caught {caught} of {len(chosen)} ({share:.0%}), drawn from {len(mutants)} mutations")


if __name__ == "__main__":
    main()
