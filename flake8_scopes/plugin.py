"""The flake8 plugin."""

from __future__ import annotations

import argparse
import ast
import gc
import logging
import sys
from collections.abc import Iterator
from typing import Any

from . import __version__
from .check import check_tree, internal_error
from .findings import Finding
from .project import required_python
from .selection import selected_rules
from .versions import TARGET_HELP, version_range

LOG = logging.getLogger("flake8.scopes")

# What is loaded by now stays until flake8 exits. Keeping the garbage collector off it wins back
# most of the time that our import takes. A program that uses flake8's API is left as it is.
if "flake8.main.cli" in sys.modules:
    gc.freeze()


class Plugin:
    name = "flake8-scopes"
    version = __version__

    def __init__(
        self, tree: ast.Module, filename: str, lines: list[str], options: argparse.Namespace
    ) -> None:
        # Options are read here, since `parse_options` misses those of flake8's legacy API.
        self._tree = tree
        self._filename = filename
        self._lines = lines
        self._options = options

    @staticmethod
    def add_options(manager: Any) -> None:
        manager.add_option(
            "--scopes-target-version", metavar="VERSION", type=_version_option,
            parse_from_config=True, help=TARGET_HELP,
        )

    def run(self) -> Iterator[tuple[int, int, str, type]]:
        try:
            findings = self._check()
        except Exception as error:  # otherwise flake8 would discard the results of every file
            LOG.exception("flake8-scopes failed on %s", self._filename)
            findings = [internal_error(error)]
        for finding in findings:
            yield finding.line, finding.column, f"{finding.code} {finding.message}", type(self)

    def _check(self) -> list[Finding]:
        options = self._options
        rules = selected_rules(options)
        if not rules:
            return []
        target = options.scopes_target_version or required_python(self._filename)
        return check_tree(
            self._tree, rules, self._lines, options.builtins or (), target,
            is_stub=self._filename.endswith(".pyi"),
        )


def _version_option(text: str) -> str:
    try:
        version_range(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    return text
