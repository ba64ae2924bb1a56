"""The tables of library names agree with the library."""

import builtins
import importlib
import pkgutil
import sys

import pytest

from flake8_scopes.known import closures
from flake8_scopes.known.values import MODULE_MEMBERS, RESULT_TYPES


@pytest.mark.parametrize("name", MODULE_MEMBERS)
def test_a_module_has_its_members_and_plain_data_has_none(name):
    module = importlib.import_module(name)
    for member in MODULE_MEMBERS[name].split():
        assert hasattr(module, member)
        assert not any(hasattr(kind, member) for kind in RESULT_TYPES.values())


def test_results_are_those_of_builtins():
    assert RESULT_TYPES.keys() <= vars(builtins).keys()


def test_each_standard_name_in_the_closure_tables_exists():
    tables = [table for table in vars(closures).values() if type(table) is frozenset]
    dotted = {name for table in tables for name in table if "." in name}
    standard = [name for name in dotted if name.partition(".")[0] in sys.stdlib_module_names]
    assert len(standard) > 50
    for name in standard:
        if name not in ("os.register_at_fork", "typing.override"):  # not on Windows; from 3.12
            assert callable(pkgutil.resolve_name(name))
