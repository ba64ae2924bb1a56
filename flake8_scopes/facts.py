"""What rules know about one file. Each fact is computed when the first rule asks for it."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from .caching import cached
from .escape import Captures
from .flow import Flow
from .known import builtin_names
from .meaning import Meaning
from .symtable import Scope, Symbol
from .symtable.flags import CLASS, FUNCTION, LAMBDA
from .unbound import Failures

Subject = TypeVar("Subject")
Answer = TypeVar("Answer")


class Facts:
    def __init__(self, module: Scope, extra_builtins: Iterable[str]) -> None:
        self.module = module
        self.table = module.table
        self.scopes = module.table.scopes
        self.classes = module.table.classes
        self.version = module.table.version
        self.builtins = builtin_names(self.version, tuple(extra_builtins))
        self.meaning = Meaning(module, self.builtins)
        self.ancestry = self.meaning.ancestry
        self.flow = Flow(self.meaning)
        self.unbound = Failures(self.flow)
        self._answers: dict[tuple[object, object], Any] = {}

    def once(self, question: Callable[[Facts, Subject], Answer], subject: Subject) -> Answer:
        """Ask a question that many findings may share, such as one about a module variable."""
        key = (question, subject)
        if key not in self._answers:
            self._answers[key] = question(self, subject)
        answer: Answer = self._answers[key]
        return answer

    @cached
    def declarers(self) -> list[Scope]:
        """The scopes with a `global` or `nonlocal` statement."""
        return [scope for scope in self.table.declarers if scope.kind in (FUNCTION, CLASS)]

    @cached
    def global_names(self) -> frozenset[str]:
        """The names that the module or the builtins have."""
        return self.builtins.union(self.module.writes, self.table.declared_global)

    @cached
    def hiders(self) -> list[Symbol]:
        """The variables of functions that have the name of an outer variable or a builtin."""
        outer_names = self.global_names
        found = []
        for scope in self.scopes:
            if scope.hidden or not outer_names.isdisjoint(scope.writes):
                if scope.kind is FUNCTION or scope.kind is LAMBDA:
                    names = outer_names.intersection(scope.writes).union(scope.hidden)
                    found += [scope.symbol(name) for name in sorted(names) if scope.owns(name)]
        return found

    @cached
    def undefined_reads(self) -> list[tuple[Scope, str, list[ast.Name]]]:
        """The names that scopes look up in globals, where neither file nor builtins have them."""
        unknown = self.table.unproven - self.global_names
        unknown.discard("__class__")
        found = []
        for scope in self.table.looking_up(unknown):
            for name in sorted(scope.unproven & unknown):
                if scope.owner_of(name) is self.module:
                    if not self.meaning.namespaces.is_global(name):
                        found.append((scope, name, scope.symbol(name).reads))
        return found

    @cached
    def captures(self) -> Captures:
        return Captures(self.flow)
