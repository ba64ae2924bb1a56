"""The flow questions about one file, with their caches."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from ..meaning import Meaning
from ..symtable import BindingKind, Scope, Symbol
from ..symtable.flags import CLASS, MODULE, TYPE_SCOPES
from ..syntax import Node
from .answers import Reach

if TYPE_CHECKING:
    from .effects import Effects
    from .variable import Variable

_NEED_A_VALUE = (BindingKind.AUGMENTED, BindingKind.DELETION)


class Flow:
    def __init__(self, meaning: Meaning) -> None:
        self.meaning = meaning
        self._effects: dict[Scope, Effects] = {}
        self._variables: dict[Symbol, Variable] = {}
        self._in_place_readers: dict[Scope, dict[str, list[Scope]]] = {}

    def variable(self, symbol: Symbol) -> Variable:
        if symbol not in self._variables:
            from .builder import build
            from .effects import Effects
            from .variable import Variable

            scope = symbol.scope
            if scope not in self._effects:
                self._effects[scope] = Effects(build(scope, self.meaning))
            self._variables[symbol] = Variable(symbol, self._effects[scope], self.meaning.ancestry)
        return self._variables[symbol]

    def release(self) -> None:
        """Unlink the graphs, so that they are freed without the garbage collector."""
        for effects in self._effects.values():
            for step in effects.graph.steps:
                del step.before, step.block

    def reach(self, symbol: Symbol, reader: Scope, read: Node) -> Reach | None:
        """What a read in `reader` can find in a variable; None if it never runs, or unknown.

        A read that runs later can find any binding. In a class, it finds the final ones.
        """
        owner = symbol.scope
        if owner.kind in TYPE_SCOPES:
            return Reach(symbol.bindings, False)
        if reader.runs_with(owner):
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
