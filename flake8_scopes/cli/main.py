"""Arguments, input, and errors of the `flake8-scopes` command."""

from __future__ import annotations

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from .. import __version__
from ..versions import version_range
from . import reference
from .document import Document
from .explain import explain
from .show import show_json, show_tree
from .terminal import Terminal, printable

# Whatever follows the position, such as flake8's code and message, is ignored.
_LOCATION = re.compile(
    r"(?P<file>.+?):(?P<line>[0-9]{1,9})(?::(?P<column>[0-9]{1,9}))?(?::.*)?", re.S
)
_STDIN = "stdin"  # what flake8 calls it


class UsageError(Exception):
    pass


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see '{self.prog} --help')")


def _build_parser() -> argparse.ArgumentParser:
    # These are accepted both before and after the command.
    shared = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    shared.add_argument(
        "--target-version", metavar="VERSION",
        help="the Python that the code runs on, 3.8 to 3.15 (default: this one)",
    )
    shared.add_argument("--builtins", metavar="NAMES", help="more builtins, separated by commas")
    parser = _Parser(
        prog="flake8-scopes", parents=[shared],
        description="Show why Python resolves a name as it does. To lint, run flake8.",
    )
    parser.add_argument("--version", action="version", version=f"flake8-scopes {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def add_command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, parents=[shared], help=summary, description=summary)

    add_command("explain", "follow the lookup of each name at a place").add_argument(
        "location", nargs="+", metavar="FILE:LINE[:COL]",
        help="a place, or a whole line of flake8's output; - as FILE reads stdin",
    )
    show = add_command("show", "print the tree of scopes and their names")
    show.add_argument("file", metavar="FILE", help="a Python file; - reads stdin")
    show.add_argument("--json", action="store_true", help="print JSON")
    add_command("rule", "describe a rule, or list them all").add_argument(
        "code", nargs="?", metavar="CODE", help="such as SCO501"
    )
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    # argparse would take "-:3" for an option.
    given = sys.argv[1:] if arguments is None else arguments
    words = [re.sub("^-:", f"{_STDIN}:", word) for word in given]
    try:
        options = _build_parser().parse_args(words)
        _COMMANDS[options.command](options, Terminal(sys.stdout))
        sys.stdout.flush()
    except UsageError as error:
        print(f"flake8-scopes: {printable(str(error))}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        # Keep the flush at exit from failing again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _open(name: str, options: argparse.Namespace) -> Document:
    version = getattr(options, "target_version", None)
    try:
        version_range(version)
    except ValueError as error:
        raise UsageError(f"--target-version: {error}") from None
    builtins = re.findall(r"[^,\s]+", getattr(options, "builtins", ""))
    is_stdin = name == "-" or (name == _STDIN and not Path(name).exists())
    name = _STDIN if is_stdin else name
    try:
        source = sys.stdin.buffer.read() if is_stdin else Path(name).read_bytes()
        return Document(name, source, version, builtins)
    except OSError as error:
        raise UsageError(f"{name}: {error.strerror}") from None
    except SyntaxError as error:
        place = f"{name}:{error.lineno}" if error.lineno else name
        raise UsageError(f"{place}: syntax error: {error.msg}") from None
    except (ValueError, LookupError) as error:
        raise UsageError(f"{name}: cannot be read as Python source: {error}") from None
    except (RecursionError, MemoryError):
        raise UsageError(f"{name}: nested too deeply for Python's parser") from None


def _explain(options: argparse.Namespace, terminal: Terminal) -> None:
    text = " ".join(options.location).strip()
    location = _LOCATION.fullmatch(text)
    if not location:
        raise UsageError(f"expected FILE:LINE or FILE:LINE:COL, not {text!r}")
    document = _open(location["file"], options)
    line, count = int(location["line"]), len(document.lines)
    if not 1 <= line <= count:
        raise UsageError(f"{document.name} has no line {line}; it ends at line {count}")
    column = int(location["column"]) - 1 if location["column"] else None
    explain(document, line, column, terminal)


def _show(options: argparse.Namespace, terminal: Terminal) -> None:
    (show_json if options.json else show_tree)(_open(options.file, options).module, terminal)


def _rule(options: argparse.Namespace, terminal: Terminal) -> None:
    if options.code is None:
        reference.show_table(terminal)
        return
    code = "SCO" + options.code.upper().removeprefix("SCO")
    if code == "SCO000":
        terminal.paragraph(reference.INTERNAL_ERROR)
    elif code in reference.BY_CODE:
        reference.show_rule(reference.BY_CODE[code], terminal)
    else:
        raise UsageError(f"there is no rule {options.code!r}; 'flake8-scopes rule' lists them")


_COMMANDS = {"explain": _explain, "show": _show, "rule": _rule}
