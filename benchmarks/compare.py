"""Which linters notice the programs in a folder of cases, and how much they say about real code.

A faulty case counts as caught if the tool reports on a line that has a default rule's marker.
A correct case counts as a false alarm if the tool reports anything, with the codes below.
"""

import argparse
import re
import subprocess
import sys
from pathlib import Path

from .corpus import python_files

CASES = Path(__file__).parent.parent / "tests" / "cases"

# Each tool's checks for names that are unbound, late-bound or wrongly declared. Its checks of
# style, such as shadowing and unused declarations, are left out, as ours are.
_PYFLAKES = "F406,F821,F823,F831,F841,E999"
_OURS = "SCO104,SCO105,SCO110,SCO202,SCO203,SCO3,SCO4,SCO5"
_RUFF = "F406,F821,F823,F841,B020,B023,A003,PLE0115,PLE0117,PLE0118,PLW2901"
_PYLINT = (
    "E0001,E0108,E0115,E0117,E0118,E0601,E0602,E0606,E1101,E1102,E1136,W0601,W0612,W0631,W0640,"
    "W2901"
)
_FLAKE8 = ["flake8", "--isolated", "--format=%(path)s:%(row)d:"]
TOOLS = {
    "flake8-scopes": [*_FLAKE8, f"--select={_OURS}"],
    "pyflakes": [*_FLAKE8, f"--select={_PYFLAKES}"],
    "flake8-bugbear": [*_FLAKE8, "--select=B020,B023"],
    "ruff": [
        "ruff", "check", "--isolated", "--no-cache", "--ignore-noqa", "--output-format=concise",
        f"--target-version=py3{sys.version_info.minor}", f"--select={_RUFF}",
    ],
    "pylint": [
        "pylint", "--rcfile=/dev/null", "--persistent=n", "--jobs=0", "--disable=all",
        "--load-plugins=pylint.extensions.redefined_loop_name", f"--enable={_PYLINT}",
        "--msg-template={abspath}:{line}:",
    ],
}

Place = tuple[Path, int]


def _reports(tool: str, paths: list[Path]) -> set[Place]:
    command = [sys.executable, "-m", *TOOLS[tool], *map(str, paths)]
    done = subprocess.run(command, capture_output=True, text=True)
    if "No module named" in done.stderr:
        sys.exit(f"{tool} is not installed; run: pip install '.[benchmark]'")
    places = re.findall(r"^(.+?\.py):(\d+):", done.stdout, re.M)
    return {(Path(path).resolve(), int(line)) for path, line in places}


def _sort_cases(folder: Path) -> tuple[dict[Path, set[int]], list[Path]]:
    """The faulty programs with their marked lines, and the programs with no marker at all."""
    faulty, correct = {}, []
    ours = "|".join(_OURS.split(","))
    for path in sorted(folder.resolve().glob("*/*.py")):
        text = path.read_text("utf-8")
        bounds = re.findall(r"^# python: (>=|<)3\.(\d+)$", text, re.M)
        if any((sys.version_info.minor >= int(minor)) != (sign == ">=") for sign, minor in bounds):
            continue
        lines = enumerate(text.split("\n"), 1)
        marked = {number for number, line in lines if re.search(f"# expect: ({ours})", line)}
        if "# outcome: ok" not in text and marked:
            faulty[path] = marked
        elif "# outcome: ok" in text and "# expect:" not in text:
            correct.append(path)
    return faulty, correct


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.compare", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="real code to count reports in")
    parser.add_argument("--cases", type=Path, default=CASES)
    arguments = parser.parse_args()
    faulty, correct = _sort_cases(arguments.cases)
    real = python_files(arguments.folder) if arguments.folder else []
    lines = sum(path.read_bytes().count(b"\n") for path in real)
    print(f"{len(faulty)} programs that fail, {len(correct)} that work, {lines} lines of real code")
    for tool in TOOLS:
        found = _reports(tool, [*faulty, *correct])
        caught = sum(any((path, line) in found for line in faulty[path]) for path in faulty)
        alarms = len({path for path, _ in found}.intersection(correct))
        volume = f"{len(_reports(tool, real)) / lines * 1e5:8.1f} per 100k lines" if real else ""
        print(f"{tool:16}{caught:5} caught{alarms:5} false alarms{volume}")


if __name__ == "__main__":
    main()
