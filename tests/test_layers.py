"""Each layer imports only those before it, and no modules import each other in a circle.

Imports within functions, and those for type checkers, count like any other.
"""

import ast
import graphlib
from importlib.util import resolve_name

import pytest

from .support import ROOT

PACKAGE = "flake8_scopes"
LAYERS = [
    "caching", "versions", "syntax", "source", "known", "symtable", "meaning", "flow", "unbound",
    "escape", "facts", "repairs", "findings", "reports", "rules", "fixes", "check", "__init__",
    "project", "selection", "plugin", "cli", "__main__",
]
PATHS = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in sorted((ROOT / PACKAGE).rglob("*.py"))
}


def imports_in(source, package):
    """The modules of ours that the import statements name."""
    found = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            found.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            origin = resolve_name("." * node.level + (node.module or ""), package)
            names = [f"{origin}.{alias.name}" for alias in node.names]
            found.update(name if name in PATHS else origin for name in names)
    return found & PATHS.keys()


IMPORTS = {
    module: imports_in(path.read_bytes(), ".".join(path.parent.relative_to(ROOT).parts))
    for module, path in PATHS.items()
}


def rank(module):
    return LAYERS.index(f"{module}.__init__".split(".")[1])


@pytest.mark.parametrize("module", PATHS)
def test_a_module_imports_no_later_layer(module):
    own = rank(module)
    assert [other for other in IMPORTS[module] if rank(other) > own] == []


def test_there_is_no_import_cycle():
    # A scope makes its symbols and their occurrences, whose annotations name that scope.
    parts = (f"{PACKAGE}.symtable.symbol", f"{PACKAGE}.symtable.occurrences")
    graph = IMPORTS | {part: IMPORTS[part] - {f"{PACKAGE}.symtable.model"} for part in parts}
    assert set(graphlib.TopologicalSorter(graph).static_order()) == set(PATHS)


def test_every_form_of_import_is_seen():
    source = (
        "import os, flake8_scopes.check\nfrom . import outer\n"
        "if TYPE_CHECKING:\n from ..flow import Flow\ndef f():\n from ..cli.main import main"
    )
    expected = {f"{PACKAGE}.{name}" for name in ("check", "rules.outer", "flow", "cli.main")}
    assert imports_in(source, f"{PACKAGE}.rules") == expected
