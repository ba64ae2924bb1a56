"""The names that a module or class may hold although no statement in it binds them."""

from __future__ import annotations

import ast
import sys

from ..caching import cached
from ..known import CLASS_ATTRIBUTES, FOREIGN_BUILTINS, INJECTED, MODULE_ATTRIBUTES
from ..symtable import Binding, BindingKind, Scope, Symbol
from ..symtable.flags import CLASS, MODULE
from .mappings import Mappings
from .runtime import Runtime

_SAMPLE = 50
_VARIABLES = (BindingKind.ASSIGNMENT, BindingKind.ANNOTATION)


class Namespaces:
    def __init__(
        self, module: Scope, builtins: frozenset[str], mappings: Mappings, runtime: Runtime
    ) -> None:
        self._runtime = runtime
        self._module = module
        self._builtins = builtins
        self._mappings = mappings

    def has_other_source(self, symbol: Symbol) -> bool:
        """Whether a read may succeed although no binding in the variable's own scope has run."""
        scope, name = symbol.scope, symbol.name
        if any(binding.gives_value for binding in symbol.outside_bindings):
            return True
        if scope.kind is CLASS:
            is_elsewhere = name in CLASS_ATTRIBUTES or self.is_global(name)
            return is_elsewhere or self._mappings.is_open(scope)
        if scope.kind is not MODULE:
            return False
        if self.is_predefined(name) or name in FOREIGN_BUILTINS or self._mappings.is_open(scope):
            return True
        if name in INJECTED:
            return True
        first = symbol.bindings[0].node
        if type(first) is ast.alias and first.asname == first.name:
            return True  # `import x as x` vouches that the module has x, however it gets there
        if all(map(self._declares_for_type_checkers, symbol.bindings)):
            return True
        # With nothing but `del`, the name is simply undefined, which is pyflakes's to report.
        return symbol.kinds == {BindingKind.DELETION} or name in self._imported_modules

    def _declares_for_type_checkers(self, binding: Binding) -> bool:
        """A variable that only type checkers see stands for one that comes from outside."""
        if binding.kind not in _VARIABLES or binding.node not in self._runtime.type_checking:
            return False
        is_alias = binding.kind is BindingKind.ASSIGNMENT and binding.name.lstrip("_")[:1].isupper()
        return not is_alias or binding.name.isupper() and len(binding.name.strip("_")) > 2

    def is_predefined(self, name: str) -> bool:
        return name in self._builtins or name in MODULE_ATTRIBUTES

    def is_global(self, name: str) -> bool:
        """Whether a lookup in globals and builtins may find the name."""
        if name in self._module.writes or self.is_predefined(name):
            return True
        is_bound_by_function = (self._module, name) in self._module.table.outside_writers
        return is_bound_by_function or self._mappings.is_open(self._module)

    @cached
    def _imported_modules(self) -> set[str]:
        """In a package's `__init__.py`, importing a submodule also binds its name."""
        names = set()
        for name in self._module.definitions:
            for binding in self._module.symbol(name).bindings[:_SAMPLE]:
                if type(binding.owner) is ast.Import:
                    path = binding.node.name
                elif type(binding.owner) is ast.ImportFrom and binding.owner.module:
                    path = binding.imported.rpartition(".")[0]
                else:
                    path = binding.imported
                package, *submodules = path.split(".")
                if package not in sys.stdlib_module_names:
                    names.update(submodules)
        return names
