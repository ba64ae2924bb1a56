"""How time and memory grow when one dimension of a program grows tenfold.

Exits with 1 if a shape takes more than 25 times as long.
"""

import argparse
import ast
import gc
import sys
import time
import tracemalloc

from flake8_scopes import check

from .shapes import SHAPES

LIMIT = 25
_TRIES = 3


class _Program:
    def __init__(self, source: str, enable: list[str]) -> None:
        self._tree, self._lines = ast.parse(source), source.splitlines(keepends=True)
        self._enable = enable
        self.seconds = float("inf")
        self.findings = 0

    def run(self) -> None:
        """`seconds` is the best CPU time so far."""
        gc.collect()
        started = time.process_time()
        self.findings = len(check(self._tree, lines=self._lines, enable=self._enable))
        self.seconds = min(self.seconds, time.process_time() - started)

    def megabytes(self) -> float:
        tracemalloc.start()
        check(self._tree, lines=self._lines, enable=self._enable)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak / 2**20


def _measure(name: str, size: int, enable: list[str], with_memory: bool) -> bool:
    """Print one row, and return whether the shape is too slow."""
    small, large = (_Program(SHAPES[name](size * factor), enable) for factor in (1, 10))
    for _ in range(_TRIES):
        small.run()
    for _ in range(_TRIES):  # only a result near the limit may be noise
        large.run()
        growth = large.seconds / small.seconds
        if not LIMIT * 0.8 < growth < LIMIT * 2:
            break
    row = f"{name:32}{small.seconds:9.3f}{large.seconds:9.3f}{growth:7.1f}x"
    row += f"{small.findings:8}{large.findings:8}"
    if with_memory:
        low, high = small.megabytes(), large.megabytes()
        row += f"{low:9.1f}{high:9.1f}{high / low:7.1f}x"
    print(row + "  TOO SLOW" * (growth > LIMIT), flush=True)
    return growth > LIMIT


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.scaling", description=__doc__)
    parser.add_argument("shapes", nargs="*", help="default: all")
    parser.add_argument("--size", type=int, default=1000, help="the smaller size")
    parser.add_argument("--opt-in", action="store_true", help="also run the SCO9xx rules")
    parser.add_argument("--memory", action="store_true", help="also trace the peak of memory")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.shapes if name not in SHAPES]:
        parser.error(f"no shape is called {unknown[0]!r}; see benchmarks/shapes.py")
    header = f"{'':32}{'seconds at 1x and 10x':>26}{'findings':>16}"
    print(header + f"{'MB at 1x and 10x':>26}" * arguments.memory)
    too_slow = [
        name for name in arguments.shapes or SHAPES
        if _measure(name, arguments.size, ["SCO9"] * arguments.opt_in, arguments.memory)
    ]
    if too_slow:
        sys.exit(f"More than {LIMIT} times as long: {'; '.join(too_slow)}")


if __name__ == "__main__":
    main()
