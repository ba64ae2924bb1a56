"""The tables of library names agree with the library."""

import builtins
import importlib

import pytest

from flake8_scopes.known.values import MODULE_MEMBERS, RESULT_TYPES


@pytest.mark.parametrize("name", MODULE_MEMBERS)
def test_a_module_has_its_members_and_plain_data_has_none(name):
    module = importlib.import_module(name)
    for member in MODULE_MEMBERS[name].split():
        assert hasattr(module, member)
        assert not any(hasattr(kind, member) for kind in RESULT_TYPES.values())


def test_results_are_those_of_builtins():
    assert RESULT_TYPES.keys() <= vars(builtins).keys()
