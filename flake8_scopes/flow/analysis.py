"""The flow questions about one file, with their caches."""

from __future__ import annotations

import ast
import sys
from bisect import bisect_left
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..caching import cached
from ..namespaces import CLASS_ATTRIBUTES, FOREIGN_BUILTINS, MODULE_ATTRIBUTES
from ..symtable import BindingKind, Scope, Symbol
from ..symtable.flags import CLASS, MODULE, TYPE_SCOPES
from ..syntax import Node, end, start
from .ancestry import Ancestry
from .answers import Certainty, Failure, Reach
from .guards import Guards
from .names import Definitions
from .triage import is_only_read_under_guards

if TYPE_CHECKING:
    from .escape import Escapes
    from .exits import Exits
    from .graph import Graph
    from .variable import Variable

_NEED_A_VALUE = (BindingKind.AUGMENTED, BindingKind.DELETION)
# Of thousands of occurrences of one name, this many are looked at, to keep the time linear.
_SAMPLE = 50


class Flow:
    def __init__(self, module: Scope, builtins: frozenset[str]) -> None:
        self.module = module
        self.builtins = builtins
        self.ancestry = Ancestry(module.node)
        self._graphs: dict[Scope, Graph] = {}
        self._variables: dict[Symbol, Variable] = {}
        self._in_place_readers: dict[Scope, dict[str, list[Scope]]] = {}
        self._sorted_reads: dict[Symbol, list[ast.Name]] = {}
        self._open_namespaces: dict[Scope, bool] = {}

    @cached
    def definitions(self) -> Definitions:
        return Definitions(self.module)

    @cached
    def guards(self) -> Guards:
        return Guards(self.module, self.ancestry)

    @cached
    def escapes(self) -> Escapes:
        from .escape import Escapes

        return Escapes(self)

    @cached
    def exits(self) -> Exits:
        from .exits import Exits

        return Exits(self.definitions)

    def variable(self, symbol: Symbol) -> Variable:
        if symbol not in self._variables:
            from .builder import Builder
            from .variable import Variable

            scope = symbol.scope
            if scope not in self._graphs:
                self._graphs[scope] = Builder(scope, self.definitions, self.exits).build()
            self._variables[symbol] = Variable(self._graphs[scope], symbol)
        return self._variables[symbol]

    def reach(self, symbol: Symbol, reader: Scope, read: Node) -> Reach | None:
        """What a read in `reader` can find in a variable; None if it never runs, or unknown.

        A read that runs later can find any binding. In a class, it finds the final ones.
        """
        owner = symbol.scope
        if owner.kind in TYPE_SCOPES:
            return Reach(symbol.bindings, False)
        if runs_with(reader, owner):
            return self.variable(symbol).reach(read)
        if owner.kind is CLASS:
            return self.variable(symbol).reach(None)
        values = [binding for binding in symbol.all_bindings if binding.gives_value]
        return Reach(values, not values)

    def reads_in_place(self, symbol: Symbol) -> list[ast.Name]:
        """The reads of a variable that run as part of its own scope, `+=` and `del` included."""
        scope, name = symbol.scope, symbol.name
        found = [*symbol.reads, *(b.node for b in symbol.bindings if b.kind in _NEED_A_VALUE)]
        for reader in self._readers_in_place(scope).get(name, ()):
            owner = reader.owner_of(name)
            if owner is scope:
                found += reader.reads.get(name, ())
            elif owner is reader and reader.kind is CLASS and scope.kind is MODULE:
                found += self._fallback_reads(reader.symbol(name))
        return found

    def reads_within(self, symbol: Symbol, block: list[Node], after: Node) -> list[ast.Name]:
        """The in-place reads in a block: a few from `after` on, then a few before it."""
        if symbol not in self._sorted_reads:
            self._sorted_reads[symbol] = sorted(self.reads_in_place(symbol), key=start)
        reads = self._sorted_reads[symbol]
        first, middle, last = (
            bisect_left(reads, position, key=start)
            for position in (start(block[0]), end(after), end(block[-1]))
        )
        return reads[middle:min(last, middle + _SAMPLE)] + reads[first:min(middle, first + _SAMPLE)]

    def _fallback_reads(self, attribute: Symbol) -> list[ast.Name]:
        """The reads in a class body that find no attribute and go on to the module."""
        reaches = [(read, self.variable(attribute).reach(read)) for read in attribute.reads]
        return [read for read, reach in reaches if reach and reach.is_never_bound]

    def _readers_in_place(self, scope: Scope) -> dict[str, list[Scope]]:
        if scope not in self._in_place_readers:
            readers = self._in_place_readers[scope] = {}
            inner = [scope]
            for outer in inner:
                inner += [child for child in outer.children if child.runs_in_place]
            for reader in inner[1:]:
                for name in reader.unproven:
                    readers.setdefault(name, []).append(reader)
        return self._in_place_readers[scope]

    def failures(self, weakest: Certainty) -> Iterator[tuple[Symbol, Failure]]:
        """For each variable that has one, the surest read that raises NameError."""
        for symbol in self._doubtful_variables(weakest):
            if not self.has_other_source(symbol) and (failure := self.failure(symbol, weakest)):
                yield symbol, failure

    def failure(self, symbol: Symbol, weakest: Certainty) -> Failure | None:
        """The surest read that finds a variable unbound in its own scope, unless on purpose."""
        reads = self.reads_in_place(symbol)
        if not reads or (weakest < Certainty.POSSIBLE and is_only_read_under_guards(symbol, reads)):
            return None
        from .unbound import first_failure

        failure = first_failure(self, symbol, reads, weakest)
        if failure is None:
            return None
        earlier = [read for read in reads if start(read) < start(failure.read)]
        is_probed = self.is_probed(symbol.scope, symbol.name, [failure.read, *earlier])
        return None if is_probed else failure

    def _doubtful_variables(self, weakest: Certainty) -> Iterator[Symbol]:
        """The variables whose reads pass one could not prove safe."""
        doubts_assumptions = weakest >= Certainty.POSSIBLE
        for scope in self.module.table.scopes:
            doubted = scope.unproven.intersection(scope.writes)
            if scope.doubted:
                doubted |= scope.writes.keys() & scope.doubted
            if doubts_assumptions:
                doubted.update(scope.assumed)
            if (doubted or scope.deleted) and scope.kind not in TYPE_SCOPES:
                for name in sorted(filter(scope.owns, doubted.union(scope.deleted))):
                    symbol = scope.symbol(name)
                    if name in doubted or self._is_used_after_deletion(symbol):
                        yield symbol

    def _is_used_after_deletion(self, symbol: Symbol) -> bool:
        deletion = min(start(b.node) for b in symbol.bindings if b.kind is BindingKind.DELETION)
        return any(start(read) > deletion for read in self.reads_in_place(symbol))

    def has_other_source(self, symbol: Symbol) -> bool:
        """Whether a read may succeed although no binding in the variable's own scope has run."""
        scope, name = symbol.scope, symbol.name
        if any(binding.gives_value for binding in symbol.outside_bindings):
            return True
        if scope.kind is CLASS:
            is_elsewhere = name in CLASS_ATTRIBUTES or self.is_global(name)
            return is_elsewhere or self.has_open_namespace(scope)
        if scope.kind is not MODULE:
            return False
        if self.is_predefined(name) or name in FOREIGN_BUILTINS or self.has_open_namespace(scope):
            return True
        first = symbol.bindings[0].node
        if type(first) is ast.alias and first.asname == first.name:
            return True  # `import x as x` vouches that the module has x, however it gets there
        # With nothing but `del`, the name is simply undefined, which is pyflakes's to report.
        return symbol.kinds == {BindingKind.DELETION} or name in self._imported_modules

    def is_predefined(self, name: str) -> bool:
        return name in self.builtins or name in MODULE_ATTRIBUTES

    def is_global(self, name: str) -> bool:
        """Whether a lookup in globals and builtins may find the name."""
        if name in self.module.writes or self.is_predefined(name):
            return True
        is_bound_by_function = (self.module, name) in self.module.table.outside_writers
        return is_bound_by_function or self.has_open_namespace(self.module)

    def has_open_namespace(self, scope: Scope) -> bool:
        if scope not in self._open_namespaces:
            self._open_namespaces[scope] = self.guards.has_open_namespace(scope)
        return self._open_namespaces[scope]

    def first_unprotected(self, scope: Scope, name: str, reads: list[ast.Name]) -> ast.Name | None:
        """The first of some reads that would fail for real if the name did not exist."""
        evaluated = [read for read in reads[:_SAMPLE] if self.guards.is_evaluated(scope, read)]
        return evaluated[0] if evaluated and not self.is_probed(scope, name, evaluated) else None

    def is_probed(self, scope: Scope, name: str, reads: list[ast.Name]) -> bool:
        """Whether the code asks if the name exists, and so expects that it may not."""
        guards = self.guards
        if guards.looks_up(scope, name) or guards.is_attempt(reads[0]):
            return True
        return any(map(guards.is_probe, reads[:_SAMPLE]))

    @cached
    def _imported_modules(self) -> set[str]:
        """In a package's `__init__.py`, importing a submodule also binds its name."""
        names = set()
        for name in self.module.definitions:
            for binding in self.module.symbol(name).bindings[:_SAMPLE]:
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


def runs_with(reader: Scope, owner: Scope) -> bool:
    """Whether the code of `reader` runs as part of the code of `owner`."""
    return next(s for s in reader.outwards() if s is owner or not s.runs_in_place) is owner
