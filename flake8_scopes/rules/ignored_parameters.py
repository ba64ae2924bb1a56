"""Functions that read a global in place of the parameter for which it is passed."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..caching import cached
from ..facts import Facts
from ..known.values import CACHING_DECORATORS
from ..reports import Mark, Report, Rule
from ..symtable import Scope
from ..symtable.flags import CLASS, FUNCTION
from ..syntax import Node, last_name, positional, start
from .usage import unread_names


@Rule(
    "SCO205", "global read in place of a parameter",
    why="""
        The function never reads one of its parameters, and reads the very global that a caller
        passes for it. That works until somebody passes anything else. Covers the module's
        functions and the constructors of its classes. Silent for parameters that start with `_`,
        and for cached functions, where the parameter is the key.
    """,
    faulty="""
        prices = [3, 4]
        def total(amounts):
            return sum(prices)
        print(total(prices))
    """,
    repaired="""
        prices = [3, 4]
        def total(amounts):
            return sum(amounts)
        print(total(prices))
    """,
)
def global_read_for_parameter(facts: Facts) -> Iterator[Report]:
    module = facts.module
    variables = set(module.writes).difference(module.definitions) | facts.table.declared_global
    suspects = _suspects(module, variables) if variables else {}
    if not suspects:
        return
    for caller in facts.scopes:
        if caller is module or not suspects.keys().isdisjoint(caller.unproven):
            for read in caller.loads_of(suspects):
                if caller.owner_of(read.id) is module:
                    yield from suspects[read.id].mistakes(facts, caller, read)


class _Suspect:
    """A function that ignores some parameters and reads some of the module's variables."""

    def __init__(self, function: Scope, ignored: set[str], variables: set[str]) -> None:
        self._function = function
        self._ignored = ignored
        self._variables = variables
        self._takers = positional(function.node.args)[function.outer.kind is CLASS:]

    def mistakes(self, facts: Facts, caller: Scope, callee: ast.Name) -> Iterator[Report]:
        call = facts.ancestry.call_of(callee)
        for parameter, argument in self._arguments(call) if call else ():
            name = argument.id if type(argument) is ast.Name else ""
            if parameter in self._ignored and (read := self._reads.get(name)):
                if caller.owner_of(name) is facts.module:
                    self._ignored.remove(parameter)
                    yield Report(
                        self._function, name, read,
                        f"this reads the global {name!r}, which $call passes for the unused "
                        f"parameter {parameter!r}",
                        f"write {parameter!r}", places={"call": Mark(argument, "passed here")},
                    )

    def _arguments(self, call: ast.Call) -> Iterator[tuple[str | None, Node]]:
        for parameter, argument in zip(self._takers, call.args):
            if type(argument) is ast.Starred:
                break
            yield parameter.arg, argument
        for keyword in call.keywords:
            yield keyword.arg, keyword.value

    @cached
    def _reads(self) -> dict[str, ast.Name]:
        """The function's first read of each global."""
        module = self._function.table.module
        reads = [
            read for scope in self._function.subtree() for read in scope.loads_of(self._variables)
            if scope.owner_of(read.id) is module
        ]
        return {read.id: read for read in sorted(reads, key=start, reverse=True)}


def _suspects(module: Scope, variables: set[str]) -> dict[str, _Suspect]:
    """By the name under which they are called."""
    found = {}
    for definition in module.children:
        function: Scope | None = definition
        if definition.kind is CLASS:
            methods = definition.children if "__init__" in definition.writes else ()
            function = next((method for method in methods if method.name == "__init__"), None)
        if not function or function.kind is not FUNCTION:
            continue
        if not function.children and variables.isdisjoint(function.unproven):
            continue
        if (ignored := _ignored(function)) and not _is_cached(function):
            read = set().union(*[variables & inner.unproven for inner in function.subtree()])
            if read and len(module.writes.get(definition.name, ())) == 1:
                found[definition.name] = _Suspect(function, ignored, read)
    return found


def _ignored(function: Scope) -> set[str]:
    writes = function.writes
    return {
        name for name in unread_names(function)
        if name[0] != "_" and len(writes[name]) == 1 and type(writes[name][0][0]) is ast.arg
    }


def _is_cached(function: Scope) -> bool:
    decorators = (getattr(node, "func", node) for node in function.node.decorator_list)
    return not CACHING_DECORATORS.isdisjoint(map(last_name, decorators))
