"""Pass one: a single walk that records what each scope reads, binds and declares.

On the way it proves most reads safe at almost no cost. `scope.proven` holds the names that are
bound on every path to the statement being visited: an arm of a branch gives up what it added,
and the names that all arms added are put back. A name read while it is missing goes to
`scope.unproven`, and only those names ever need flow analysis.

Statements recurse once per level of indentation, which the tokenizer limits to 100.
"""

from __future__ import annotations

import ast
from ast import Assign, Constant, Expr, FunctionDef, If, Name, Return
from collections.abc import Callable
from typing import Any

from ..known import SUPPRESS
from ..syntax import JUMPS, Node, captured_name, children, imported_name, last_name, split_pattern
from . import errors
from .definitions import DefinitionCollector
from .flags import MODULE
from .model import Scope

# The names that an arm binds for sure, or None if control never falls out of its end.
Gains = list[str] | None


class Collector(DefinitionCollector):
    def block(self, scope: Scope, statements: list[Node]) -> None:
        for node in statements:
            kind = type(node)
            if kind is Assign:
                if type(value := node.value) is not Constant:
                    self.read(scope, [value])
                for target in node.targets:
                    if type(target) is Name:
                        self.bind(scope, target.id, target, node)
                    else:
                        self._store(scope, target, node)
            elif kind is Expr or kind is Return:
                if (value := node.value) is not None and type(value) is not Constant:
                    self.read(scope, [value])
            elif kind is If:
                self._if(scope, node)
            elif kind is FunctionDef:
                self.function(scope, node)
            else:
                _VISITORS[kind](self, scope, node)

    def _arm(self, scope: Scope, statements: list[Node], mark: int) -> Gains:
        """Visit statements that may not run, and drop the proofs added since `mark`."""
        self.block(scope, statements)
        proven = scope.proven
        gains = []
        while len(proven) > mark:
            gains.append(proven.popitem()[0])
        return None if statements and type(statements[-1]) in JUMPS else gains

    def _store(self, scope: Scope, target: Node, owner: Node) -> None:
        kind = type(target)
        if kind is Name:
            self.bind(scope, target.id, target, owner)
        elif kind is ast.Subscript or (kind is ast.Attribute and target.attr != "__debug__"):
            self.read(scope, [target])
        else:
            names, read = self.split_target(scope, target)
            if read:
                self.read(scope, read)
            for name in names:
                self.bind(scope, name.id, name, owner)

    def _test(self, scope: Scope, test: Node) -> int:
        """Visit a condition. The proofs after the returned mark only hold if it is true."""
        if type(test) is ast.BoolOp and type(test.op) is ast.And:
            return min([self._test(scope, operand) for operand in test.values])
        self.read(scope, [test])
        if self.has_walrus:
            self.has_walrus = False
            while type(test) in (ast.Compare, ast.UnaryOp):  # these evaluate their first operand
                test = children(test)[0]
            if type(test) is ast.NamedExpr:
                scope.proven[scope.mangle(test.target.id)] = None
        return len(scope.proven)

    def _raise(self, scope: Scope, node: ast.Raise) -> None:
        if (error := node.exc) is not None:
            self.read(scope, [error] if node.cause is None else [error, node.cause])

    def _assert(self, scope: Scope, node: ast.Assert) -> None:
        self.read(scope, [node.test] if node.msg is None else [node.test, node.msg])

    def _nothing(self, scope: Scope, node: Node) -> None:
        pass

    def _change(self, scope: Scope, target: ast.Name, owner: Node) -> str:
        """`+=` and `del` need a value, though the compiler does not count them as reads."""
        name = self.bind_unsure(scope, target, owner)
        if name not in scope.proven:
            scope.doubted.append(name)
        return name

    def _augmented_assign(self, scope: Scope, node: ast.AugAssign) -> None:
        target = node.target
        if type(target) is Name:
            self._change(scope, target, node)
            self.read(scope, [node.value])
        else:
            if self.table.version >= (3, 14):
                errors.check_not_debug(scope, target, last_name(target))
            self.read(scope, [target, node.value])

    def _annotated_assign(self, scope: Scope, node: ast.AnnAssign) -> None:
        target = node.target
        if node.value:
            self.read(scope, [node.value])
        if type(target) is not Name:
            self._store(scope, target, node)
        elif node.simple or node.value:
            if node.simple:
                errors.check_annotated(scope, node, target.id)
            if node.value:
                self.bind(scope, target.id, target, node)
            else:
                self.bind_unsure(scope, target, node)
        else:
            errors.check_not_debug(scope, target, target.id)
        self.variable_annotation(scope, node)

    def _delete(self, scope: Scope, node: ast.Delete) -> None:
        for target in node.targets:
            names, read = self.split_target(scope, target)
            self.read(scope, read)
            for deleted in names:
                name = self._change(scope, deleted, node)
                scope.deleted = scope.deleted or {}
                scope.deleted[name] = None
                # The next pass of a loop may repeat a read that relied on a binding above it.
                if self.regions and scope.writes[name][0][0].lineno < self.regions[-1].lineno:
                    scope.doubted.append(name)

    def _if(self, scope: Scope, node: ast.If) -> None:
        mark = self._test(scope, node.test)
        arms = [self._arm(scope, node.body, mark)]
        if otherwise := node.orelse:
            while len(otherwise) == 1 and type(link := otherwise[0]) is ast.If:
                self._test(scope, link.test)
                arms.append(self._arm(scope, link.body, mark))
                otherwise = link.orelse
            if otherwise:
                arms.append(self._arm(scope, otherwise, mark))
                _prove(scope, _common(arms))

    def _loop(self, scope: Scope, node: Node) -> None:
        outer = self.regions
        if type(node) is ast.While:
            self.regions = (*outer, node)
            mark = self._test(scope, node.test)
        else:
            self.read(scope, [node.iter])
            self.regions = (*outer, node)
            mark = len(scope.proven)
            names, read = self.split_target(scope, node.target)
            if read:
                self.read(scope, read)
            for target in names:
                name = self.bind(scope, target.id, target, node)
                self.table.loop_targets.append((scope, name, target, node))
            if outer:
                self.table.inner_targets.append((scope, node, outer))
        self._arm(scope, node.body, mark)
        self.regions = outer
        if node.orelse:
            self._arm(scope, node.orelse, mark)

    def _with(self, scope: Scope, node: Node) -> None:
        mark = None
        for item in node.items:
            manager = item.context_expr
            self.read(scope, [manager])
            if item.optional_vars:
                self._store(scope, item.optional_vars, node)
            if type(manager) is ast.Call and self.table.may_mean(manager.func, SUPPRESS):
                mark = len(scope.proven) if mark is None else mark
        if self.regions:
            self.table.inner_targets.append((scope, node, self.regions))
        if mark is None:
            self.block(scope, node.body)
        else:
            self._arm(scope, node.body, mark)

    def _try(self, scope: Scope, node: Node) -> None:
        mark = len(scope.proven)
        # The order of the visit decides which uses come "before" a declaration.
        if self.table.version < (3, 13) or not node.orelse:
            arms = [self._arm(scope, node.body + node.orelse, mark)]
            arms += [self._handler(scope, handler) for handler in node.handlers]
        else:
            body = self._arm(scope, node.body, mark)
            arms = [self._handler(scope, handler) for handler in node.handlers]
            _prove(scope, body)
            arms.append(self._arm(scope, node.orelse, mark))
        gains = _common(arms)
        if node.finalbody:
            self.block(scope, node.finalbody)
            gains = gains and [name for name in gains if name not in scope.handled]
        _prove(scope, gains)

    def _handler(self, scope: Scope, node: ast.ExceptHandler) -> Gains:
        mark = len(scope.proven)
        if node.type:
            self.read(scope, [node.type])
        if not node.name:
            return self._arm(scope, node.body, mark)
        name = scope.mangle(node.name)
        if name in scope.proven:
            scope.doubted.append(name)  # the handler deletes a value that other reads rely on
        scope.handled = scope.handled or {}
        scope.handled[self.bind(scope, node.name, node, node)] = None
        outer = self.regions
        self.regions = (*outer, node)
        gains = self._arm(scope, node.body, mark)
        self.regions = outer
        return gains and [gain for gain in gains if gain != name]

    def _match(self, scope: Scope, node: ast.Match) -> None:
        self.read(scope, [node.subject])
        mark = len(scope.proven)
        arms = []
        for case in node.cases:
            self._pattern(scope, case)
            if case.guard:
                self._test(scope, case.guard)
            arms.append(self._arm(scope, case.body, mark))
        last = node.cases[-1]
        is_wildcard = type(last.pattern) is ast.MatchAs and not last.pattern.pattern
        if is_wildcard and not last.guard:
            _prove(scope, _common(arms))

    def _pattern(self, scope: Scope, case: ast.match_case) -> None:
        values, captures = split_pattern(case.pattern)
        self.read(scope, values)
        for node in captures:
            if name := captured_name(node):
                self.table.captures.append((scope, self.bind(scope, name, node, case), node, case))
            elif type(node) is ast.MatchClass:
                for attribute, pattern in zip(node.kwd_attrs, node.kwd_patterns):
                    errors.check_not_debug(scope, pattern, attribute)

    def _import(self, scope: Scope, node: Node) -> None:
        for alias in node.names:
            if (imported := alias.name) == "*":
                self._star_import(scope, alias)
                continue
            name = imported_name(alias)
            scope.definitions.append(self.bind(scope, name, alias, node))
            if name != imported:
                self.table.renamed_imports.add((name, imported))
            if imported == "annotations" and getattr(node, "module", "") == "__future__":
                self.table.postponed_annotations = True

    def _star_import(self, scope: Scope, alias: ast.alias) -> None:
        if scope.kind is MODULE:
            self.table.has_star_import = True
        else:
            errors.refuse_star_import(scope, alias)

    def _declare(self, scope: Scope, node: Node) -> None:
        keyword = "global" if type(node) is ast.Global else "nonlocal"
        if keyword == "global":
            self.table.global_statements.append((scope, node))
        for written in node.names:
            errors.check_declaration(scope, node, keyword, written)
            scope.declare(scope.mangle(written), keyword, node)


def _prove(scope: Scope, names: Gains) -> None:
    for name in names or ():
        scope.proven[name] = None


def _common(arms: list[Gains]) -> Gains:
    """The names that every arm binds, among the arms that fall through."""
    open_arms = [gains for gains in arms if gains is not None]
    if not open_arms or not all(open_arms):
        return None
    return list(set(open_arms[0]).intersection(*open_arms[1:]))


_VISITORS: dict[type, Callable[[Collector, Scope, Any], None]] = {
    ast.AugAssign: Collector._augmented_assign,
    ast.AnnAssign: Collector._annotated_assign,
    ast.Delete: Collector._delete,
    ast.For: Collector._loop,
    ast.AsyncFor: Collector._loop,
    ast.While: Collector._loop,
    ast.With: Collector._with,
    ast.AsyncWith: Collector._with,
    ast.Try: Collector._try,
    ast.TryStar: Collector._try,
    ast.Match: Collector._match,
    ast.Import: Collector._import,
    ast.ImportFrom: Collector._import,
    ast.Global: Collector._declare,
    ast.Nonlocal: Collector._declare,
    ast.AsyncFunctionDef: Collector.function,
    ast.ClassDef: Collector.class_,
    getattr(ast, "TypeAlias", type(None)): Collector.type_alias,
    ast.Raise: Collector._raise,
    ast.Assert: Collector._assert,
    ast.Pass: Collector._nothing,
    ast.Break: Collector._nothing,
    ast.Continue: Collector._nothing,
}
