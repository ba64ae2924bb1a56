"""The linters that are compared, and which of their checks count for each kind of mistake.

Left out for all: checks that claim no fault, namely hidden outer names (SCO201, pylint's W0621),
hidden builtins and needless declarations. `incidental` checks look for something else, such as
typos and unused variables. They get credit for the fixes that they hit, and their reports are not
counted. All of our reports of a fault are counted.
"""

import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import flake8_scopes

from .corpus import parsed

TARGET = "3.13"


class Report(NamedTuple):
    file: str
    line: int
    code: str
    variable: str


Files = tuple[Path, ...]


class Linter(NamedTuple):
    run: Callable[[Files], list[Report]]
    codes: dict[str, str]  # for each kind of mistake, code prefixes
    incidental: str = ""

    def kind_of(self, report: Report) -> str | None:
        kinds = {**self.codes, "incidental": self.incidental}
        return next((k for k in kinds if report.code.startswith(tuple(kinds[k].split()))), None)

    def plus(self, **more: str) -> "Linter":
        codes = {kind: f"{own} {more.get(kind, '')}" for kind, own in self.codes.items()}
        return self._replace(codes=codes)


@cache
def _run_ours(files: Files) -> list[Report]:
    return [
        Report(path.name, finding.line, finding.code, finding.name)
        for path, tree, lines in parsed(list(files))
        for finding in flake8_scopes.check(
            tree, lines=lines, enable=["SCO904", "SCO907"], target_version=TARGET
        )
    ]


def _command(tool: str) -> list[str]:
    """Each prints `file:line:column: code message`."""
    rows = [linter for name, linter in LINTERS.items() if name.startswith(tool)]
    codes = ",".join(sorted({
        code for row in rows for code in " ".join([*row.codes.values(), row.incidental]).split()
    }))
    if tool == "ruff":
        return [
            "ruff", "check", "--isolated", "--no-cache", "--ignore-noqa", "--exit-zero",
            "--output-format=concise", f"--target-version=py{TARGET.replace('.', '')}",
            f"--select={codes}",
        ]
    if tool == "pylint":
        return [
            "pylint", "--rcfile=/dev/null", "--persistent=n", "--exit-zero", "--disable=all",
            f"--py-version={TARGET}", "--load-plugins=pylint.extensions.redefined_loop_name",
            f"--enable={codes}", "--msg-template={path}:{line}:{column}: {msg_id} {msg}",
        ]
    plugins = ["--require-plugins=flake8-bugbear"] * (tool == "flake8-bugbear")
    return ["flake8", "--isolated", "--disable-noqa", "--exit-zero", f"--select={codes}", *plugins]


@cache
def _run(tool: str, files: Files) -> list[Report]:
    names = [path.name for path in files]
    command = [sys.executable, "-P", "-m", *_command(tool), *names]
    done = subprocess.run(command, cwd=files[0].parent, capture_output=True, encoding="utf-8")
    if re.search("No module named|Required plugins", done.stdout + done.stderr):
        raise SystemExit(f"{tool} is not installed; run: pip install '.[benchmark]'")
    if not done.returncode:
        return list(_reports_in(done.stdout, files[0].parent))
    if len(files) == 1:
        print(f"{tool} fails on {names[0]}, which counts as no report", file=sys.stderr)
        return []
    # One file can end a whole run of flake8.
    return _run(tool, files[:len(files) // 2]) + _run(tool, files[len(files) // 2:])


def _reports_in(output: str, folder: Path) -> Iterator[Report]:
    for file, line, column, code, text in re.findall(
        r"^(\w+\.py):(\d+):(\d+): ([A-Z]+\d+) (.*)", output, re.M
    ):
        named = re.search(r"['`](\w+)['`]", text) or re.search(r"^(?:Cell variable )?(\w+) ", text)
        variable = named[1] if named else ""
        if code == "B020" and "`" not in text:  # flake8-bugbear only points at the variable
            source = (folder / file).read_bytes().splitlines()[int(line) - 1]
            variable = re.split(r"\W", source[int(column) - 1:].decode(errors="replace"))[0]
        yield Report(file, int(line), code, variable)


_OURS = Linter(_run_ours, {
    "unbound": "SCO501 SCO502 SCO503",
    "closure": "SCO504 SCO505",
    "declaration": "SCO104 SCO105 SCO110",
    "overwritten": "SCO202 SCO203 SCO204 SCO205 SCO506",
    "class": "SCO3 SCO4",
})
_PYLINT = Linter(partial(_run, "pylint"), {
    "unbound": "E0601 E0606 W0631",
    "closure": "W0640",
    "declaration": "E0115 E0117 E0118 W0601",
    "overwritten": "R1704",
}, incidental="E0602 E1102 W0404 W0612 W0613")

LINTERS = {
    "flake8-scopes": _OURS,
    "flake8-scopes + SCO904, SCO907": _OURS.plus(unbound="SCO904", closure="SCO907"),
    "pyflakes": Linter(
        partial(_run, "pyflakes"), {"unbound": "F823", "overwritten": "F402"},
        incidental="F811 F821 F841",
    ),
    "flake8-bugbear": Linter(
        partial(_run, "flake8-bugbear"), {"closure": "B023", "overwritten": "B020"}
    ),
    "ruff": Linter(partial(_run, "ruff"), {
        "unbound": "F823",
        "closure": "B023",
        "declaration": "PLE0115 PLE0117 PLE0118",
        "overwritten": "B020 F402 PLR1704 PLW2901",
    }, incidental="F811 F821 F841"),
    "pylint": _PYLINT,
    "pylint + redefined-loop-name": _PYLINT.plus(overwritten="W2901"),
}
