"""What one piece of syntax means, with no paths involved."""

from __future__ import annotations

from ..caching import cached
from ..symtable import Scope
from .ancestry import Ancestry
from .callees import Callees
from .exits import Exits
from .mappings import Mappings
from .namespaces import Namespaces
from .probes import Probes
from .runtime import Runtime


class Meaning:
    """The questions of this layer about one file, each with its cache."""

    def __init__(self, module: Scope, builtins: frozenset[str]) -> None:
        self.module = module
        self.ancestry = Ancestry(module.node)
        self.runtime = Runtime(module, self.ancestry)
        self.probes = Probes(module, self.ancestry, self.runtime)
        self.mappings = Mappings(self.ancestry)
        self.namespaces = Namespaces(module, builtins, self.mappings, self.runtime)

    @cached
    def callees(self) -> Callees:
        return Callees(self.module)

    @cached
    def exits(self) -> Exits:
        return Exits(self.module, self.callees)
