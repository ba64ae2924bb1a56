"""One name in one scope."""

from __future__ import annotations

import ast
from bisect import bisect_left
from typing import TYPE_CHECKING

from ..caching import cached
from ..syntax import Node, Position, end, start, walk
from .bindings import Binding, BindingKind
from .flags import CLASS, COMPREHENSION, MODULE, Flag, Resolution

if TYPE_CHECKING:
    from .model import Scope
    from .occurrences import Occurrence

_DECLARATION_FLAGS = {"global": Flag.DEF_GLOBAL, "nonlocal": Flag.DEF_NONLOCAL}
_NAMESPACES = (BindingKind.FUNCTION, BindingKind.CLASS, BindingKind.TYPE_ALIAS)
_SAMPLE = 10


def _start_of(binding: Binding) -> Position:
    return start(binding.node)


class Symbol:
    def __init__(self, scope: Scope, name: str) -> None:
        self.scope = scope
        self.name = name
        self.bindings = [Binding(*fields) for fields in scope.writes.get(name, ())]

    def __repr__(self) -> str:
        return f"<Symbol {self.name!r} in {self.scope.name!r}: {self.resolution.name}>"

    @cached
    def reads(self) -> list[ast.Name]:
        return sorted(self.scope.reads.get(self.name, ()), key=start)

    @property
    def occurrences(self) -> list[Occurrence]:
        """Every place, in any scope, that names the variable which this symbol refers to."""
        *_, owner = self.scope.search_path(self.name)
        return list(self.scope.table.occurrences.get((owner, self.name), ()))

    @property
    def outside_writers(self) -> list[Scope]:
        """The other scopes that bind this variable, through `global` or `nonlocal`."""
        return self.scope.table.outside_writers.get((self.scope, self.name), [])

    @property
    def outside_bindings(self) -> list[Binding]:
        return self.all_bindings[len(self.bindings):]

    @cached
    def all_bindings(self) -> list[Binding]:
        """Its own bindings, then those made by other scopes."""
        found = list(self.bindings)
        for scope in self.outside_writers:
            found += scope.symbol(self.name).bindings
        return found

    @property
    def readers(self) -> list[Scope]:
        """The scopes that read this variable, its own included."""
        return self.scope.table.readers(self.scope, self.name)

    @cached
    def _sorted_bindings(self) -> list[Binding]:
        return sorted(self.bindings, key=_start_of)

    @property
    def first_binding(self) -> Binding:
        return self._sorted_bindings[0]

    def bindings_in(self, node: Node) -> list[Binding]:
        """Its bindings that stand within `node`; of very many, the first and last few."""
        ordered = self._sorted_bindings
        first = bisect_left(ordered, start(node), key=_start_of)
        last = bisect_left(ordered, end(node), key=_start_of)
        if last - first > 2 * _SAMPLE:
            return ordered[first:first + _SAMPLE] + ordered[last - _SAMPLE:last]
        return ordered[first:last]

    @cached
    def kinds(self) -> set[BindingKind]:
        return {binding.kind for binding in self.bindings}

    def has(self, kind: BindingKind) -> bool:
        return kind in self.kinds

    @property
    def flags(self) -> Flag:
        scope, name = self.scope, self.name
        flags = Flag.USE if scope.uses(name) else Flag(0)
        for binding in self.bindings:
            flags |= binding.flags
        for statement in scope.declarations.get(name, ()):
            flags |= _DECLARATION_FLAGS[statement]
        if scope.kind is MODULE and name in scope.table.declared_global:
            flags |= Flag.DEF_GLOBAL
            if self._is_bound_only_by_comprehensions():
                flags &= ~Flag.DEF_LOCAL
        elif scope.kind is COMPREHENSION and self._is_read_in_a_target():
            flags |= Flag.DEF_COMP_ITER
        elif flags and (scope.kind is CLASS or scope.seen_class) and self._is_free_in_a_child():
            if scope.table.version >= (3, 12) or flags & (Flag.DEF_BOUND | Flag.DEF_GLOBAL):
                flags |= Flag.DEF_FREE_CLASS
        return flags

    def _is_bound_only_by_comprehensions(self) -> bool:
        assigning = [binding for binding in self.bindings if binding.flags & Flag.DEF_LOCAL]
        return all(binding.owner in self.scope.table.inner_walruses for binding in assigning)

    def _is_read_in_a_target(self) -> bool:
        targets = [clause.target for clause in self.scope.node.generators]
        return not set(self.reads).isdisjoint(walk(*targets))

    def _is_free_in_a_child(self) -> bool:
        owners = (child.free.get(self.name, self.scope) for child in self.scope.children)
        return any(owner is not self.scope for owner in owners)

    @property
    def resolution(self) -> Resolution:
        scope, name = self.scope, self.name
        if scope.kind is MODULE and name in scope.table.declared_global:
            return Resolution.GLOBAL_EXPLICIT
        if scope.owns(name):
            is_cell = name in scope.cells and scope.kind is not CLASS
            return Resolution.CELL if is_cell else Resolution.LOCAL
        if scope.declares(name, "global"):
            return Resolution.GLOBAL_EXPLICIT
        if scope.seen_class and scope.seen_class.claims(name) and scope.uses(name):
            is_explicit = scope.seen_class.declares(name, "global")
            return Resolution.GLOBAL_EXPLICIT if is_explicit else Resolution.GLOBAL_IMPLICIT
        return Resolution.FREE if name in scope.free else Resolution.GLOBAL_IMPLICIT

    # The predicates of the standard library's symtable.Symbol.

    def is_referenced(self) -> bool:
        return Flag.USE in self.flags

    def is_imported(self) -> bool:
        return Flag.DEF_IMPORT in self.flags

    def is_parameter(self) -> bool:
        return Flag.DEF_PARAM in self.flags

    def is_type_parameter(self) -> bool:
        return Flag.DEF_TYPE_PARAM in self.flags

    def is_annotated(self) -> bool:
        return Flag.DEF_ANNOT in self.flags

    def is_assigned(self) -> bool:
        return Flag.DEF_LOCAL in self.flags

    def is_nonlocal(self) -> bool:
        return Flag.DEF_NONLOCAL in self.flags

    def is_free_class(self) -> bool:
        return Flag.DEF_FREE_CLASS in self.flags

    def is_comp_iter(self) -> bool:
        return Flag.DEF_COMP_ITER in self.flags

    def is_comp_cell(self) -> bool:
        """Always false: CPython sets it only where it merges a comprehension into its parent."""
        return False

    def is_global(self) -> bool:
        is_global = self.resolution in (Resolution.GLOBAL_EXPLICIT, Resolution.GLOBAL_IMPLICIT)
        return is_global or self._is_module_variable()

    def is_declared_global(self) -> bool:
        return self.resolution is Resolution.GLOBAL_EXPLICIT

    def is_local(self) -> bool:
        return self.resolution in (Resolution.LOCAL, Resolution.CELL) or self._is_module_variable()

    def is_free(self) -> bool:
        return self.resolution is Resolution.FREE

    def is_cell(self) -> bool:
        return self.resolution is Resolution.CELL

    def is_namespace(self) -> bool:
        return not self.kinds.isdisjoint(_NAMESPACES)

    def _is_module_variable(self) -> bool:
        return self.scope.kind is MODULE and bool(self.flags & Flag.DEF_BOUND)


class ImplicitCell(Symbol):
    """`__class__` and its kin, which a class supplies apart from any attribute of that name."""

    def __init__(self, scope: Scope, name: str) -> None:
        super().__init__(scope, name)
        self.bindings = []
        self.reads = []

    @property
    def flags(self) -> Flag:
        return Flag(0)

    @property
    def resolution(self) -> Resolution:
        return Resolution.CELL
