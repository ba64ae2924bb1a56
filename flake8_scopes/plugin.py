"""The flake8 plugin, and the only module that knows flake8."""

from __future__ import annotations

import argparse
import ast
import logging
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from flake8.style_guide import Decision, DecisionEngine

from . import __version__
from .check import check_tree, is_enabled
from .findings import Finding
from .reports import Rule
from .rules import RULES
from .versions import version_range

LOG = logging.getLogger("flake8.scopes")

_SELECTION_OPTIONS = (
    "select", "extend_select", "extended_default_select",
    "ignore", "extend_ignore", "extended_default_ignore",
)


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
            "--scopes-target-version",
            metavar="VERSION",
            type=_version_option,
            parse_from_config=True,
            help="the Python that the code runs on, 3.8 to 3.15 (default: the one running flake8)",
        )

    def run(self) -> Iterator[tuple[int, int, str, type]]:
        try:
            findings = self._check()
        except Exception as error:  # otherwise flake8 would discard the results of every file
            LOG.exception("flake8-scopes failed on %s", self._filename)
            findings = [_internal_error(error)]
        for finding in findings:
            yield finding.line, finding.column, f"{finding.code} {finding.message}", type(self)

    def _check(self) -> list[Finding]:
        options = self._options
        values = [getattr(options, name) for name in _SELECTION_OPTIONS]
        rules = _selected_rules(*(value if value is None else tuple(value) for value in values))
        if not rules:
            return []
        return check_tree(
            self._tree, rules, self._lines, options.builtins or (), options.scopes_target_version,
            is_stub=self._filename.endswith(".pyi"),
        )


@lru_cache(maxsize=8)
def _selected_rules(*values: tuple[str, ...] | None) -> list[Rule]:
    """The rules whose findings flake8 would show. The others need not run."""
    lists = [value if value is None else list(value) for value in values]
    options = argparse.Namespace(**dict(zip(_SELECTION_OPTIONS, lists)))
    requested = [*(options.select or ()), *(options.extend_select or ())]
    decider = DecisionEngine(options)
    return [
        rule for rule in RULES
        if is_enabled(rule, requested) and decider.decision_for(rule.code) is Decision.Selected
    ]


def _version_option(text: str) -> str:
    try:
        version_range(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    return text


def _internal_error(error: Exception) -> Finding:
    # Editors misread a message that has several lines, or a position such as ":2:1: ".
    detail = " ".join(str(error).replace(":", " ").split())[:200]
    problem = (
        f"internal error, so scopes were not checked in this file ({type(error).__name__}: "
        f"{detail})"
    )
    advice = "please report it to flake8-scopes with the traceback from 'flake8 -v'"
    return Finding(1, 0, "SCO000", problem, advice, "")
