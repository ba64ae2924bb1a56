"""Which linters report the scope bugs that maintainers fixed, and how much they say otherwise.

The bugs are listed in fixes.tsv, and are model-labelled. A linter catches one if it names the
variable on a line in the range `within`, in the file as it was before the fix. linters.py says
which checks count. Each file is linted alone, with its suppression comments turned off.
"""

import argparse
import ast
import csv
import random
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from pathlib import Path

from flake8_scopes.syntax import FUNCTIONS

from .clones import Clones
from .corpus import parsed, python_files
from .linters import LINTERS, Files, Linter, Report

Row = dict[str, str]
Reader = Callable[[], bytes]

KINDS = ("unbound", "closure", "declaration", "overwritten")


def read_fixes(path: Path) -> list[Row]:
    lines = [line for line in path.read_text("utf-8").splitlines() if not line.startswith("#")]
    return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def _copies(readers: Iterable[Reader], folder: Path, prefix: str) -> Iterator[Path]:
    """The copies get neutral names, so that no linter can import one by mistake."""
    for number, read in enumerate(readers):
        path = folder / f"{prefix}_{number}.py"
        path.write_bytes(read().replace(b"pylint:", b"pylint;"))
        yield path


def _files_of(clones: Clones, fixes: list[Row]) -> list[Reader]:
    """The files of each repository at the newest of its listed commits."""
    readers: list[Reader] = []
    for repository in sorted({fix["repository"] for fix in fixes}):
        commits = [fix["commit"] for fix in fixes if fix["repository"] == repository]
        commit = clones.newest(repository, commits)
        paths = clones.python_files(repository, commit)
        readers += [partial(clones.read, repository, commit, path) for path in paths]
    return readers


def _sample(readers: list[Reader], folder: Path, size: int, seed: int) -> tuple[Files, int]:
    """Random files that parse, until they have `size` lines; and the lines that they have."""
    random.Random(seed).shuffle(readers)
    files, lines = [], 0
    for path in _copies(readers, folder, "sample"):
        for file in parsed([path]):
            files.append(path)
            lines += len(file.lines)
        if lines >= size:
            break
    return tuple(files), lines


def caught(linter: Linter, fixes: list[Row], files: Files) -> list[Row]:
    reports = [report for report in linter.run(files) if linter.kind_of(report)]
    found = []
    for fix, path in zip(fixes, files):
        first, last = map(int, fix["within"].split("-"))
        if any(
            (report.file, report.variable) == (path.name, fix["variable"])
            and first <= report.line <= last for report in reports
        ):
            found.append(fix)
    return found


def volume(linter: Linter, files: Files) -> Counter[str]:
    """Reports by kind. Some linters report every read, so one variable of a function is one."""
    def subject(report: Report) -> tuple[str, int, str]:
        functions = _functions_in(files[0].parent / report.file)
        around = [lines.start for lines in functions if report.line in lines]
        return report.file, max(around, default=0), report.variable

    kinds = {
        subject(report): kind for report in linter.run(files)
        if (kind := linter.kind_of(report)) and kind != "incidental"
    }
    return Counter(kinds.values())


@cache
def _functions_in(path: Path) -> list[range]:
    nodes = (node for file in parsed([path]) for node in ast.walk(file.tree))
    return [
        range(node.lineno, (node.end_lineno or 0) + 1)
        for node in nodes if isinstance(node, FUNCTIONS)
    ]


def _print_row(title: str, cells: Iterable[object]) -> None:
    print(f"{title:32}" + "".join(f"{cell!s:>13}" for cell in cells), flush=True)


def _print_catches(names: list[str], fixes: list[Row], files: Files) -> None:
    def print_counts(title: str, rows: list[Row]) -> None:
        counts = Counter(row["kind"] for row in rows)
        share = f"{len(rows) / len(fixes):.0%}"
        _print_row(title, [*(counts[kind] for kind in KINDS), len(rows), share])

    _print_row("Fixed bugs that are reported", [*KINDS, "all", "share"])
    print_counts("in the list", fixes)
    for name in names:
        print_counts(name, caught(LINTERS[name], fixes, files))


def _print_volumes(names: list[str], files: Files, lines: int) -> None:
    print(f"\nOn {len(files)} random files of {lines} lines, counting a function's variable once:")
    kinds = (*KINDS, "class")
    _print_row("Reports per 100,000 lines", [*kinds, "all"])
    for name in names:
        counts = volume(LINTERS[name], files)
        totals = [*(counts[kind] for kind in kinds), counts.total()]
        _print_row(name, [f"{1e5 * total / lines:.1f}" for total in totals])


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.real_fixes", description=__doc__)
    add = parser.add_argument
    add("clones", help="a folder of clones as OWNER/NAME, or a path with {owner} and {name} in it")
    add("--fixes", type=Path, default=Path(__file__).with_name("fixes.tsv"), help="another list")
    add("--folder", type=Path, help="take the sample from here, not from the repositories")
    add("--lines", type=int, default=400_000, help="the size of the sample; 0 for none")
    add("--seed", type=int, default=0)
    add("--only", default="", metavar="PREFIX", help="the linters to run, such as flake8-scopes")
    return parser


def main() -> None:
    parser = _parser()
    arguments = parser.parse_args()
    fixes, clones = read_fixes(arguments.fixes), Clones(arguments.clones)
    names = [name for name in LINTERS if name.startswith(arguments.only)]
    if not names:
        parser.error(f"no linter's name starts with {arguments.only!r}")
    if commands := clones.commands_for_missing(sorted({fix["repository"] for fix in fixes})):
        parser.exit(1, "\n".join(["Some clones are missing. Run:", *commands, ""]))
    with tempfile.TemporaryDirectory() as scratch:
        faulty = [partial(clones.read, f["repository"], f["commit"], f["path"]) for f in fixes]
        _print_catches(names, fixes, tuple(_copies(faulty, Path(scratch), "fix")))
        if arguments.lines:
            readers: list[Reader] = (
                [path.read_bytes for path in python_files(arguments.folder)]
                if arguments.folder else _files_of(clones, fixes)
            )
            files, lines = _sample(readers, Path(scratch), arguments.lines, arguments.seed)
            if not lines:
                parser.error(f"no Python code below {arguments.folder}")
            _print_volumes(names, files, lines)


if __name__ == "__main__":
    main()
