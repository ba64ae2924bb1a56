"""Neither a shortcut nor the choice of other rules changes a default finding."""

import os
import random

import pytest

from flake8_scopes import check
from flake8_scopes.flow.budget import Budget
from flake8_scopes.flow.variable import Variable
from flake8_scopes.rules import RULES
from flake8_scopes.symtable.flags import TYPE_SCOPES
from flake8_scopes.unbound import Failures

from . import flow_programs
from .test_cases import CASES, applies

pytestmark = pytest.mark.filterwarnings("ignore::SyntaxWarning")

PROGRAMS = [
    *(path.read_text("utf-8") for path in CASES if applies(path)),
    *map(flow_programs.generate, range(int(os.environ.get("SOUNDNESS_PROGRAMS", 800)))),
]


def every_variable(failures):
    return [
        scope.symbol(name) for scope in failures._meaning.module.table.scopes
        if scope.kind not in TYPE_SCOPES for name in sorted(scope.writes) if scope.owns(name)
    ]


SHORTCUTS = {
    "the proofs of pass one": (Failures, "unproven", every_variable),
    "triage": (Failures, "is_settled", lambda *_: False),
    "the focus of a search": (Variable, "focus_for", lambda *_: None),
}


@pytest.fixture(scope="module")
def usual():
    return [check(source) for source in PROGRAMS]


@pytest.mark.parametrize("off", [*([name] for name in SHORTCUTS), list(SHORTCUTS)], ids=", ".join)
def test_findings_are_the_same_without_shortcuts(usual, off, monkeypatch):
    monkeypatch.setattr(Budget, "spend", lambda *_: None)  # the long way round takes more steps
    for name in off:
        monkeypatch.setattr(*SHORTCUTS[name])
    for source, expected in zip(PROGRAMS, usual):
        assert check(source) == expected, source


def test_opt_in_rules_change_no_default_finding(usual):
    opt_in = [rule.code for rule in RULES if rule.is_opt_in]
    chooser = random.Random(0)
    for source, expected in zip(PROGRAMS, usual):
        for enable in opt_in, chooser.sample(opt_in, 2):
            found = check(source, enable=enable)
            assert [each for each in found if each.code not in opt_in] == expected, source
