"""The command line."""

from __future__ import annotations

import argparse
import re
from collections.abc import Sequence
from typing import Any, NoReturn

from .. import __version__
from ..versions import TARGET_HELP
from . import UsageError

STDIN = "stdin"  # what flake8 calls it

_LISTS = {
    "--select": ("CODES", "run only these rules; entries that do not start with SCO are dropped"),
    "--extend-select": ("CODES", "run these rules too, such as SCO9 for the opt-in ones"),
    "--ignore": ("CODES", "do not run these rules, in place of the configured 'ignore'"),
    "--extend-ignore": ("CODES", "do not run these rules either"),
    "--per-file-ignores": ("ENTRIES", "hide codes in some files, such as 'tests/*:SCO201'"),
    "--exclude": ("PATTERNS", "skip these files and folders, in place of the configured 'exclude'"),
    "--extend-exclude": ("PATTERNS", "skip these too"),
    "--filename": ("PATTERNS", "the files to check in a folder, beside notebooks (default: *.py)"),
}
_SWITCHES = {
    "--fix": "apply the safe fixes",
    "--unsafe-fixes": "with --fix or --diff, also those that change what the program does",
    "--diff": "print the fixes as a diff, and change no file",
    "--add-noqa": "mark every finding with a noqa comment",
    "--exit-zero": "exit with 0 despite findings, if every file could be checked",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see '{self.prog} --help')")


def parse_arguments(words: Sequence[str]) -> argparse.Namespace:
    parser = _build_parser()
    # argparse would take "-:3" for an option.
    arguments, rest = parser.parse_known_args([re.sub("^-:", f"{STDIN}:", word) for word in words])
    # It also stops collecting paths at the first option after them.
    if rest and (arguments.command != "check" or any(re.match("-.", word) for word in rest)):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    if rest:
        arguments.paths += rest
    return arguments


def _build_parser() -> argparse.ArgumentParser:
    shared = _shared_options()
    parser = _Parser(
        prog="flake8-scopes", parents=[shared],
        description="Find scope mistakes, and show why Python resolves a name as it does.",
    )
    parser.add_argument("--version", action="version", version=f"flake8-scopes {__version__}")
    commands = parser.add_subparsers(
        dest="command", metavar="COMMAND", required=True, prog=parser.prog
    )

    def add_command(name: str, summary: str, **more: Any) -> argparse.ArgumentParser:
        return commands.add_parser(
            name, parents=[shared], help=summary, description=summary, **more
        )

    _add_check_options(add_command(
        "check", "check Python files and notebooks", usage="%(prog)s [OPTION...] [PATH...]",
        epilog="Options are also read from [flake8] in setup.cfg, tox.ini or .flake8, else from "
        "[tool.flake8] in pyproject.toml. The exit status is 0 when clean, 1 for findings or a "
        "file that could not be checked, and 2 for a usage error.",
    ))
    add_command("explain", "follow the lookup of each name at a place").add_argument(
        "location", nargs="+", metavar="FILE:LINE[:COL]",
        help="a place, or a whole line of output; FILE:cell N:LINE in a notebook; - reads stdin",
    )
    show = add_command("show", "print the tree of scopes and their names")
    show.add_argument("file", metavar="FILE", help="a Python file or notebook; - reads stdin")
    show.add_argument("--json", action="store_true", help="print JSON")
    add_command("rule", "describe a rule, or list them all").add_argument(
        "code", nargs="?", metavar="CODE", help="such as SCO501"
    )
    return parser


def _shared_options() -> _Parser:
    """These are accepted both before and after the command."""
    shared = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    add = shared.add_argument_group("configuration").add_argument
    add(
        "--target-version", "--scopes-target-version", dest="scopes_target_version",
        metavar="VERSION", help=TARGET_HELP,
    )
    add("--builtins", metavar="NAMES", help="more builtins, separated by commas")
    add("--config", metavar="FILE", help="read this configuration file instead")
    add("--append-config", metavar="FILE", action="append", help="read this one too")
    add("--isolated", action="store_true", help="read no configuration file")
    return shared


def _add_check_options(check: argparse.ArgumentParser) -> None:
    add = check.add_argument
    add("paths", nargs="*", metavar="PATH", help="files and folders (default: .); - reads stdin")
    add(
        "--format", choices=("full", "concise", "json", "github", "sarif"), default="full",
        help="full quotes the source (default); concise is flake8's",
    )
    for flag, summary in _SWITCHES.items():
        add(flag, action="store_true", help=summary)
    add("--stdin-display-name", metavar="NAME", default=STDIN, help="the name of the file on stdin")
    add("-j", "--jobs", metavar="N", help="at most this many processes (default: one a core)")
    add("-v", "--verbose", action="store_true", help="print the traceback of an internal error")
    add = check.add_argument_group("selection").add_argument
    for flag, (metavar, summary) in _LISTS.items():
        add(flag, metavar=metavar, action="append", help=summary)
    add("--disable-noqa", action="store_true", default=None, help="disregard noqa comments")
