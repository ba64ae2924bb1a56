"""flake8's configuration, and the command line on top of it."""

from __future__ import annotations

import argparse
import configparser
import os
import re
from collections.abc import Mapping
from pathlib import Path

from flake8 import defaults, utils
from flake8.exceptions import ExecutionError
from flake8.options.config import load_config
from flake8.style_guide import Decision, StyleGuideManager

from ..project import required_python
from ..reports import Rule
from ..rules import RULES
from ..selection import selected_rules
from ..versions import version_range
from . import UsageError


class Settings:
    """Keys that only concern other plugins are never looked at, so they cannot be wrong."""

    def __init__(self, arguments: argparse.Namespace) -> None:
        self._given = {key: value for key, value in vars(arguments).items() if value is not None}
        self._configured, self._folder = _load(
            self._given.get("config"), self._given.get("append_config", []),
            self._given.get("isolated", False),
        )
        self.builtins = self._list("builtins")
        self._target = self._text("scopes_target_version")
        try:
            version_range(self._target)
        except ValueError as error:
            raise UsageError(f"target version: {error}") from None

    def target_for(self, path: str) -> str | None:
        return self._target or required_python(path)

    @property
    def exclude(self) -> list[str]:
        has_own = self._text("exclude") is not None
        patterns = self._list("exclude") if has_own else defaults.EXCLUDE
        return [*patterns, *self._list("extend_exclude")]

    @property
    def filename(self) -> list[str]:
        return [*(self._list("filename") or ["*.py"]), "*.ipynb", "*.IPYNB"]

    @property
    def disable_noqa(self) -> bool:
        text = self._text("disable_noqa") or "no"
        if text.lower() not in configparser.RawConfigParser.BOOLEAN_STATES:
            raise UsageError(f"disable-noqa: expected true or false, not {text!r}")
        return configparser.RawConfigParser.BOOLEAN_STATES[text.lower()]

    @property
    def jobs(self) -> int:
        text = self._text("jobs") or "auto"
        if text != "auto" and not text.isdecimal():
            raise UsageError(f"jobs: expected a number or 'auto', not {text!r}")
        if text != "auto":
            return int(text)
        has_affinity = hasattr(os, "sched_getaffinity")
        return len(os.sched_getaffinity(0)) if has_affinity else os.cpu_count() or 1

    def selection(self) -> Selection:
        lists = {
            key: _ours(self._list(key))
            for key in ("select", "extend_select", "ignore", "extend_ignore")
        }
        codes = ["SCO000", *(rule.code for rule in RULES)]
        for entry in lists["select"] + lists["extend_select"]:
            if not any(code.startswith(entry) for code in codes):
                raise UsageError(f"cannot select {entry}: 'flake8-scopes rule' lists the rules")
        return Selection(argparse.Namespace(
            **{key: entries or None for key, entries in lists.items()},
            extended_default_select=["SCO"], extended_default_ignore=[],
            per_file_ignores=self._per_file_ignores(),
        ))

    def _per_file_ignores(self) -> list[str]:
        try:
            mapping = utils.parse_files_to_codes_mapping(self._text("per_file_ignores") or "")
        except ExecutionError:
            raise UsageError("per-file-ignores: expected entries like tests/*:SCO201") from None
        # Only the longest pattern that matches applies, so one without our codes has to stay.
        return [f"{pattern}:{','.join(_ours(codes)) or 'E'}" for pattern, codes in mapping]

    def _text(self, key: str) -> str | None:
        value = self._given.get(key, self._configured.get(key))
        return None if value is None else _joined(value)

    def _list(self, key: str) -> list[str]:
        """The command line replaces a configured list, unless it is one that extends."""
        layers = [(self._configured, self._folder), (self._given, os.curdir)]
        layers = [(values, folder) for values, folder in layers if key in values]
        entries = []
        for values, folder in layers if key.startswith("extend_") else layers[-1:]:
            found = utils.parse_comma_separated_list(_joined(values[key]))
            entries += utils.normalize_paths(found, folder) if key.endswith("exclude") else found
        return entries


class Selection:
    def __init__(self, options: argparse.Namespace) -> None:
        self.rules: list[Rule] = selected_rules(options)
        if not self.rules:
            raise UsageError("the options to select and ignore leave no rule to run")
        self._guides = StyleGuideManager(options, None) if options.per_file_ignores else None

    def ignored_in(self, path: str) -> tuple[str, ...]:
        """The codes that `per-file-ignores` hides."""
        if not self._guides:
            return ()
        decide = self._guides.style_guide_for(path).should_report_error
        return tuple(rule.code for rule in self.rules if decide(rule.code) is Decision.Ignored)


def _ours(entries: list[str]) -> list[str]:
    return [entry for entry in entries if entry.startswith("SCO")]


def _joined(value: object) -> str:
    """TOML has lists and numbers, and a flag can be repeated."""
    return "\n".join(map(str, value)) if isinstance(value, list) else str(value)


def _load(config: str | None, extra: list[str], isolated: bool) -> tuple[dict[str, str], str]:
    """The configured values, and the folder that their paths start from."""
    if isolated:
        return {}, os.curdir
    is_toml = config is not None and config.endswith(".toml")
    try:
        parser, folder = load_config(os.devnull if is_toml else config, extra)
    except (ExecutionError, configparser.Error, UnicodeError) as error:
        raise UsageError(f"bad configuration: {' '.join(str(error).split())}") from None
    values: Mapping[str, object] = parser["flake8"] if "flake8" in parser else {}
    if is_toml or not (config or "flake8" in parser):
        here = Path.cwd()
        above = [parent / "pyproject.toml" for parent in (here, *here.parents)]
        for path in [Path(config)] if config else filter(os.path.isfile, above):
            if (table := _toml_table(path)) is not None:
                values, folder = {**table, **values}, str(path.parent)
                break
    # A comment after an entry may name a code, as in `E501,  # unlike SCO201`.
    return {
        key.replace("-", "_"): re.sub(r"(^|\s)#.*", "", _joined(value))
        for key, value in values.items()
    }, folder


def _toml_table(path: Path) -> dict[str, object] | None:
    try:
        text = path.read_text("utf-8-sig")
        if "flake8" not in text:
            return None
        import tomllib

        tools = tomllib.loads(text).get("tool")
    except (OSError, ValueError) as error:
        raise UsageError(f"bad configuration: {path}: {error}") from None
    table = tools.get("flake8") if isinstance(tools, dict) else None
    return table if isinstance(table, dict) else None
