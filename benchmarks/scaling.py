"""How time and memory grow when one dimension of a program grows tenfold."""

import argparse
import ast
import time
import tracemalloc

from flake8_scopes import check

from .shapes import SHAPES


def _cost(source: str, enable: list[str]) -> tuple[float, float, int]:
    tree, lines = ast.parse(source), source.splitlines(keepends=True)
    times = []
    for _ in range(2):
        started = time.process_time()
        check(tree, lines=lines, enable=enable)
        times.append(time.process_time() - started)
    tracemalloc.start()
    findings = check(tree, lines=lines, enable=enable)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(times), peak / 2**20, len(findings)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.scaling", description=__doc__)
    parser.add_argument("shapes", nargs="*", help="default: all")
    parser.add_argument("--size", type=int, default=1000, help="the smaller size")
    parser.add_argument("--opt-in", action="store_true", help="also run the SCO9xx rules")
    arguments = parser.parse_args()
    enable = ["SCO9"] * arguments.opt_in
    print(f"{'':26}{'seconds at 1x and 10x':>28}{'MB at 1x and 10x':>26}{'findings':>16}")
    for name in arguments.shapes or SHAPES:
        small, large = (_cost(SHAPES[name](arguments.size * n), enable) for n in (1, 10))
        print(
            f"{name:26}{small[0]:10.3f}{large[0]:10.3f}{large[0] / small[0]:7.1f}x"
            f"{small[1]:9.1f}{large[1]:9.1f}{large[1] / small[1]:7.1f}x{small[2]:8}{large[2]:8}"
        )


if __name__ == "__main__":
    main()
