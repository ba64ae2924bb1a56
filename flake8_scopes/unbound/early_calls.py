"""Functions that are certainly called before a variable that they read is bound."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..flow import Flow
from ..meaning.runtime import implied_block, is_main_test
from ..symtable import Scope, Symbol
from ..symtable.flags import CLASS, FUNCTION, MODULE
from ..syntax import COMPREHENSIONS, TRIES, Node, end, is_generator, start, walk

_MAX_CALL_DEPTH = 6


class EarlyRead:
    def __init__(self, reader: Scope, variable: Symbol, read: ast.Name, call: ast.Name) -> None:
        self.reader = reader
        self.variable = variable
        self.read = read
        self.call = call


def early_reads(flow: Flow) -> Iterator[EarlyRead]:
    for scope in flow.meaning.module.table.parents:
        if scope.definitions and (scope.kind is MODULE or (scope.kind is FUNCTION and scope.cells)):
            defined = {body.name for body in scope.children}.intersection(scope.load_names)
            if defined:
                yield from _Calls(flow, scope).early_reads(defined)


class _Calls:
    """The calls that one scope makes to its own functions and classes."""

    def __init__(self, flow: Flow, scope: Scope) -> None:
        self._flow = flow
        self._scope = scope
        self._needs: dict[str, int] = {}
        self._entered: set[Scope] = set()
        self._bodies = {inner.node: inner for inner in scope.children}

    def early_reads(self, defined: set[str]) -> Iterator[EarlyRead]:
        scope = self._scope
        last_line = self._bound_by(next(reversed(scope.writes)))
        mentions = [
            read for read in scope.loads_of(defined & scope.writes.keys())
            if read.lineno <= last_line
            and read.lineno <= self._needed_line(read.id, _MAX_CALL_DEPTH)
        ]
        for mention in sorted(mentions, key=start):
            yield from self._follow(mention)

    def _bound_by(self, name: str) -> int:
        """The line by which the first binding of a variable is complete."""
        node, owner = self._scope.writes[name][0]
        return int(getattr(owner if type(owner) is ast.Assign else node, "end_lineno", 0))

    def _needed_line(self, name: str, depth: int) -> int:
        """A cheap bound: after this line, whatever a call of `name` may read has been bound."""
        if name not in self._needs:
            self._needs[name] = 0
            body = self._bodies.get(self._scope.writes[name][0][0])
            if body and body.kind is CLASS:
                body = next((inner for inner in body.children if inner.name == "__init__"), None)
            if body and depth:
                needs = [0]
                for other in self._scope.writes.keys() & body.unproven:
                    needs += self._bound_by(other), self._needed_line(other, depth - 1)
                self._needs[name] = max(needs)
        return self._needs[name]

    def _follow(self, call: ast.Name) -> Iterator[EarlyRead]:
        todo = [(self._scope, call)]
        for caller, mention in todo:
            function = self._function_run_by(caller, mention)
            if function is None:
                continue
            self._entered.add(function)
            for name, read in self._certain_reads(function):
                variable = self._scope.symbol(name)
                if self._is_unbound_at(variable, call):
                    if not self._flow.meaning.probes.is_probed(function, name, [call, read]):
                        yield EarlyRead(function, variable, read, call)
                else:
                    todo.append((function, read))

    def _function_run_by(self, caller: Scope, mention: ast.Name) -> Scope | None:
        flow = self._flow
        decorators = getattr(flow.meaning.ancestry.parent(mention), "decorator_list", ())
        if not flow.meaning.ancestry.call_of(mention) and mention not in decorators:
            return None
        name = caller.mangle(mention.id)
        if len(self._scope.symbol(name).all_bindings) != 1 or not self._is_certain(caller, mention):
            return None
        function = flow.meaning.callees.resolve(caller, mention).function
        if (
            not function
            or function in self._entered
            or type(function.node) is not ast.FunctionDef
            or is_generator(function.node)
        ):
            return None
        definition = self._scope.symbol(name).bindings[0].node
        return None if definition.decorator_list or function.node.decorator_list else function

    def _certain_reads(self, function: Scope) -> Iterator[tuple[str, ast.Name]]:
        """For each of our variables, a read that every run of the function gets to."""
        returns = [node for node in walk(*function.node.body) if type(node) is ast.Return]
        limit = end(min(returns, key=start, default=function.node))
        for name in function.reads:
            if name in self._scope.writes and function.owner_of(name) is self._scope:
                for read in function.symbol(name).reads:
                    if start(read) < limit and self._is_certain(function, read):
                        yield name, read
                        break

    def _is_unbound_at(self, variable: Symbol, call: ast.Name) -> bool:
        if self._flow.meaning.namespaces.has_other_source(variable):
            return False
        reach = self._flow.variable(variable).reach(call)
        return bool(reach and reach.is_never_bound)

    def _is_certain(self, scope: Scope, node: Node) -> bool:
        """Whether no condition, loop or handler within `scope` stands around `node`."""
        for child, parent in self._flow.meaning.ancestry.climb(node):
            if parent is scope.node:
                break
            if not _always_runs(child, parent):
                return False
        return self._flow.meaning.runtime.is_evaluated(scope, node)


def _always_runs(child: Node, parent: Node) -> bool:
    match parent:
        case ast.If():
            return child is parent.test or child in implied_block(parent, is_main_test)
        case ast.While(test=first) | ast.IfExp(test=first) | ast.Assert(test=first):
            return child is first
        case ast.For(iter=first) | ast.AsyncFor(iter=first) | ast.Match(subject=first):
            return child is first
        case ast.BoolOp(values=[first, *_]):
            return child is first
    if isinstance(parent, COMPREHENSIONS):
        return child is parent.generators[0]
    return not (isinstance(parent, TRIES) and parent.handlers)
