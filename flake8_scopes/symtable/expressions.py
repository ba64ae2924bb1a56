"""Pass one, for expressions: reads, assignment targets, lambdas and comprehensions."""

from __future__ import annotations

import ast
from ast import (
    Attribute, BinOp, BoolOp, Call, Compare, Constant, Dict, FormattedValue, IfExp, JoinedStr, List,
    Name, Slice, Starred, Subscript, Tuple, UnaryOp,
)

from ..syntax import (
    COMPREHENSIONS, Node, Task, children, defaults, elements, parameters, run_nested, start, walk,
)
from . import errors
from .flags import (
    ANNOTATION, CLASS, COMPREHENSION, FUNCTION, LAMBDA, MODULE, TYPE_SCOPES, ScopeKind,
)
from .model import Scope, Table

_NESTING = {ast.Lambda, ast.NamedExpr, *COMPREHENSIONS}
_SUSPENDING = {ast.Yield, ast.YieldFrom, ast.Await}
_COMPREHENSION_NAMES = {
    ast.ListComp: "<listcomp>", ast.SetComp: "<setcomp>", ast.DictComp: "<dictcomp>",
    ast.GeneratorExp: "<genexpr>",
}


class ExpressionCollector:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.regions: tuple[Node, ...] = ()  # the loops and handlers around this point
        self.has_walrus = False  # whether one was visited since this was last reset
        self._iterable_depth = 0
        self._is_nested = False

    def open_scope(self, parent: Scope, kind: ScopeKind, name: str, node: Node) -> Scope:
        scope = Scope(self.table, kind, name, node, parent)
        scope.regions = self.regions
        if kind is not FUNCTION and kind in TYPE_SCOPES:
            scope.seen_class = parent if parent.kind is CLASS else parent.seen_class
        parent.children.append(scope)
        return scope

    def close_in_place(self, scope: Scope, parent: Scope) -> None:
        """A scope that runs where it is written reads its parent's variables as they are now."""
        parent.doubted += scope.unproven.union(scope.doubted).difference(parent.proven)

    def read(self, scope: Scope, todo: list[Node]) -> list[Node] | None:
        """Record the reads in the expressions `todo`, which serves as the work list.

        Nodes that open a scope or bind a name are visited last; within such a node, returned.
        This is the hottest loop of the package, so the commonest nodes are spelled out.
        """
        loads, load_names, proven = scope.loads, scope.load_names, scope.proven
        postponed = None
        for node in todo:
            kind = type(node)
            if kind is Name:
                name = node.id
                loads.append(node)
                load_names.append(name)
                if name not in proven:
                    if "__" not in name or (name := scope.mangle(name)) not in proven:
                        scope.unproven.add(name)
            elif kind is Attribute:
                todo.append(node.value)
                if "__" in node.attr and node.attr[-2:] != "__":
                    self.table.underscored_attributes.append((scope, node))
            elif kind is Constant:
                pass
            elif kind is Call:
                todo.append(node.func)
                todo += node.args
                if keywords := node.keywords:
                    for keyword in keywords:
                        todo.append(keyword.value)
                        if (name := keyword.arg) and "__" in name:
                            errors.check_not_debug(scope, keyword, name)
                            self.table.underscored_keywords.append((scope, node, keyword))
            elif kind is BinOp:
                todo.append(node.left)
                todo.append(node.right)
            elif kind is Tuple or kind is List:
                todo += node.elts
            elif kind is Subscript:
                todo.append(node.value)
                todo.append(node.slice)
            elif kind is Compare:
                todo.append(node.left)
                todo += node.comparators
            elif kind is UnaryOp:
                todo.append(node.operand)
            elif kind is BoolOp or kind is JoinedStr:
                todo += node.values
            elif kind is Starred or (kind is FormattedValue and node.format_spec is None):
                todo.append(node.value)
            elif kind is Slice:
                todo += filter(None, (node.lower, node.upper, node.step))
            elif kind is Dict:
                todo += filter(None, node.keys)
                todo += node.values
            elif kind is IfExp:
                todo += node.test, node.body, node.orelse
            elif kind in _NESTING:
                if postponed is None:
                    postponed = []
                postponed.append(node)
            else:
                if kind in _SUSPENDING:
                    errors.check_operator(scope, node)
                todo += children(node)
        if postponed:
            if len(postponed) > 1:
                postponed.sort(key=start)
            if self._is_nested:
                return postponed
            self._is_nested = True
            run_nested(self._visit_nested(scope, postponed))
            self._is_nested = False
        return None

    def bind(self, scope: Scope, name: str, node: Node, owner: Node) -> str:
        """Record a binding, which counts as proof for later reads. Returns the mangled name."""
        if "__" in name:
            if name == "__debug__":
                errors.check_not_debug(scope, node, name)
            name = scope.mangle(name)
        writes = scope.writes
        if name in writes:
            writes[name].append((node, owner))
            if self.regions:
                self.table.rebound[scope, name] = None
        else:
            writes[name] = [(node, owner)]
        scope.proven[name] = None
        return name

    def bind_unsure(self, scope: Scope, target: ast.Name, owner: Node) -> str:
        """Record a binding that proves nothing."""
        mark = len(scope.proven)
        name = self.bind(scope, target.id, target, owner)
        if len(scope.proven) > mark:
            del scope.proven[name]
        return name

    def bind_parameters(self, scope: Scope, arguments: ast.arguments, found: list[ast.arg]) -> None:
        writes, proven = scope.writes, scope.proven
        scope.arity = len(found)
        for parameter in found:
            name = parameter.arg
            if name not in writes and "__" not in name:
                writes[name] = [(parameter, arguments)]
                proven[name] = None
            elif len(writes[self.bind(scope, name, parameter, arguments)]) > 1:
                errors.refuse_duplicate(scope, parameter, name)

    def split_target(self, scope: Scope, target: Node) -> tuple[list[ast.Name], list[Node]]:
        """The names that a target binds, and the expressions that it reads."""
        if type(target) is Name:
            return [target], []
        names, read, todo = [], [], [target]
        for node in todo:
            kind = type(node)
            if kind is Name:
                names.append(node)
            elif kind is Tuple:
                todo += node.elts
            elif kind is Attribute or kind is Subscript:
                if kind is Attribute and self._forbids_debug_attribute(node):
                    errors.check_not_debug(scope, node, node.attr)
                read.append(node)
            else:
                todo += children(node)
        return names, read

    def _forbids_debug_attribute(self, node: ast.Attribute) -> bool:
        return type(node.ctx) is ast.Store or self.table.version >= (3, 14)

    def _read_nested(self, scope: Scope, todo: list[Node]) -> Task | None:
        nested = self.read(scope, todo)
        return self._visit_nested(scope, nested) if nested else None

    def _visit_nested(self, scope: Scope, nodes: list[Node]) -> Task:
        for node in nodes:
            if type(node) is ast.NamedExpr:
                yield self._walrus(scope, node)
                continue
            if scope.seen_class:
                errors.check_nested_in_type_scope(scope, node)
            if type(node) is ast.Lambda:
                yield self._lambda(scope, node)
            else:
                yield self._comprehension(scope, node)

    def _lambda(self, parent: Scope, node: ast.Lambda) -> Task:
        if values := defaults(node.args):
            yield self._read_nested(parent, values)
        scope = self.open_scope(parent, LAMBDA, "<lambda>", node)
        self.bind_parameters(scope, node.args, parameters(node.args))
        regions, self.regions = self.regions, ()
        yield self._read_nested(scope, [node.body])
        self.regions = regions

    def _comprehension(self, parent: Scope, node: Node) -> Task:
        first = node.generators[0]
        self._iterable_depth += 1
        yield self._read_nested(parent, [first.iter])
        self._iterable_depth -= 1
        scope = self.open_scope(parent, COMPREHENSION, _COMPREHENSION_NAMES[type(node)], node)
        for clause in node.generators:
            names, read = self.split_target(scope, clause.target)
            if scope.declarations:
                self._check_target(scope, clause.target)
            if read:
                yield self._read_nested(scope, read)
            bound = [self.bind_unsure(scope, name, clause) for name in names]
            if clause is not first:
                self._iterable_depth += 1
                yield self._read_nested(scope, [clause.iter])
                self._iterable_depth -= 1
            for name in bound:
                scope.proven[name] = None
            for condition in clause.ifs:
                yield self._read_nested(scope, [condition])
        yield self._read_nested(scope, elements(node))
        if scope.runs_in_place:
            self.close_in_place(scope, parent)

    def _check_target(self, scope: Scope, target: Node) -> None:
        for node in walk(target):
            if type(node) is Name and (declared := scope.declarations.get(scope.mangle(node.id))):
                errors.refuse_walrus_conflict(scope, node, next(iter(declared.values())))

    def _walrus(self, scope: Scope, node: ast.NamedExpr) -> Task:
        self.has_walrus = True
        self.table.walruses.append(node)
        is_legal = errors.check_operator(scope, node)
        if is_legal and self._iterable_depth:
            errors.refuse_walrus_in_iterable(scope, node)
        elif scope.kind is COMPREHENSION:
            self._bind_outside_comprehension(scope, node)
        yield self._read_nested(scope, [node.value])
        self.bind_unsure(scope, node.target, node)

    def _bind_outside_comprehension(self, scope: Scope, walrus: ast.NamedExpr) -> None:
        target = walrus.target
        name = scope.mangle(target.id)
        host = scope
        while host.parent and (host.kind is COMPREHENSION or host.kind is ANNOTATION):
            for node, owner in host.writes.get(name, ()):
                if type(owner) is ast.comprehension:
                    errors.refuse_walrus_conflict(scope, target, node)
                    return
            host = host.parent
        if host.kind not in (FUNCTION, LAMBDA, MODULE):
            errors.refuse_walrus_host(scope, target, host)
            return
        is_global = host.kind is MODULE or host.declares(name, "global")
        scope.declare(name, "global" if is_global else "nonlocal", target)
        self.table.inner_walruses.add(walrus)
        self.bind_unsure(host, target, walrus)
