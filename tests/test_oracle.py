"""Agreement with the compiler. `python -m tests.oracle` runs the same on whole folders."""

import symtable
import sys

import pytest

from flake8_scopes import analyze, check

from .oracle import differences, programs
from .oracle.__main__ import standard_library

pytestmark = pytest.mark.filterwarnings("ignore::SyntaxWarning")


def is_early_312():
    """Those releases mangle a generic class's bases, and crash on some generated programs."""
    if sys.version_info < (3, 12):
        return False
    (parameters,) = symtable.symtable("class C[T](__B): pass", "<probe>", "exec").get_children()
    return "_C__B" in parameters.get_identifiers()


def test_slice_of_the_standard_library():
    paths = [path for path in standard_library() if not {"test", "tests"} & set(path.parts)][::15]
    assert len(paths) > 30
    assert {path: found for path in paths if (found := differences(path.read_bytes()))} == {}


@pytest.mark.skipif(is_early_312(), reason="the compiler itself crashes")
def test_generated_programs():
    outcomes = []
    for seed in range(1500):
        source = programs.generate(seed)
        reported = {(f.line, f.column + 1) for f in check(source) if f.code == "SCO110"}
        try:
            compile(source, "<generated>", "exec", dont_inherit=True)
        except SyntaxError as error:
            assert (error.lineno, error.offset) in reported, source
            outcomes.append("refused")
        except SystemError:  # a fault of the compiler's
            continue
        else:
            assert not reported, source
            assert differences(source) == [], source
            outcomes.append("compiled")
    assert min(outcomes.count("refused"), outcomes.count("compiled")) > 300


def test_find_agrees_with_pass_two():
    for seed in range(500):
        module = analyze(source := programs.generate(seed))
        for scope in module.table.scopes if not module.table.errors else ():
            for read in scope.loads:
                if (found := scope.find(read.id)) is not None:
                    assert found.scope is scope.owner_of(scope.mangle(read.id)), source


def test_the_oracle_notices_a_wrong_table(monkeypatch):
    monkeypatch.setattr("flake8_scopes.symtable.resolve", lambda table: None)
    monkeypatch.setattr("flake8_scopes.symtable.Scope.owner_of", lambda scope, name: scope)
    assert differences("def f(a):\n    return lambda: a\n")
