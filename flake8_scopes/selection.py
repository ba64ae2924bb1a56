"""Which rules flake8's options select."""

from __future__ import annotations

import argparse
from functools import lru_cache

from flake8.style_guide import Decision, DecisionEngine

from .check import is_enabled
from .reports import Rule
from .rules import RULES

_OPTIONS = (
    "select", "extend_select", "extended_default_select",
    "ignore", "extend_ignore", "extended_default_ignore",
)


def selected_rules(options: argparse.Namespace) -> list[Rule]:
    """The rules whose findings flake8 would show. The others need not run."""
    values = [getattr(options, name) for name in _OPTIONS]
    return _selected_by(*(value if value is None else tuple(value) for value in values))


@lru_cache(maxsize=8)
def _selected_by(*values: tuple[str, ...] | None) -> list[Rule]:
    lists = [value if value is None else list(value) for value in values]
    options = argparse.Namespace(**dict(zip(_OPTIONS, lists)))
    requested = [*(options.select or ()), *(options.extend_select or ())]
    decider = DecisionEngine(options)
    return [
        rule for rule in RULES
        if is_enabled(rule, requested) and decider.decision_for(rule.code) is Decision.Selected
    ]
