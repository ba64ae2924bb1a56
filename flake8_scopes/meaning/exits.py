"""Calls that never return, and calls that may not."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from functools import lru_cache

from .. import known
from ..caching import cached
from ..symtable import Scope
from ..symtable.flags import CLASS
from ..syntax import JUMPS, Node, dotted_name, is_class_name, last_name, string_value, walk, words
from .blocks import endings
from .callees import Callees
from .names import constant_value, is_standard, qualified_name
from .probes import suppressed_by

_MAX_CALL_DEPTH = 8


class Exits:
    def __init__(self, module: Scope, callees: Callees) -> None:
        self._table = module.table
        self._callees = callees
        self._verdicts: dict[Scope, bool] = {}
        self._has_raise: dict[Scope, bool] = {}
        self._depth = 0

    @cached
    def _defined(self) -> set[str]:
        return {scope.name for scope in self._table.scopes}

    def never_completes(self, scope: Scope, expression: Node) -> bool:
        """Whether an expression is a call, awaited or not, that never returns."""
        is_awaited = type(expression) is ast.Await
        call = expression.value if is_awaited else expression
        if type(call) is not ast.Call:
            return False
        if type(call.func) is ast.Attribute and not _may_name_exit(method := call.func.attr):
            if method not in self._defined:  # spares most calls the resolver
                return False
        word, qualified, function = self._callees.resolve(scope, call.func)
        if function:
            is_async = type(function.node) is ast.AsyncFunctionDef
            return is_async == is_awaited and self._never_returns(function)
        if word == "error" and type(call.func) is ast.Attribute:
            return _is_parser(scope, call.func.value)
        return qualified in known.NEVER_RETURN or _names_exit(word) or qualified.endswith(".skip")

    def leaves(self, scope: Scope, block: list[Node]) -> bool:
        """Whether each way through a block ends in a jump, or in a call that never returns."""
        if type(block[-1]) in JUMPS or type(block[-1]) is ast.Assign:  # the commonest by far
            return type(block[-1]) in JUMPS
        return all(
            type(last) in JUMPS
            or (type(last) is ast.Expr and self.never_completes(scope, last.value))
            for last in _endings(scope, block)
        )

    def may_not_finish(self, scope: Scope, block: list[Node]) -> bool:
        """Whether each way out of a block's end is a call that, it seems, may not return."""
        managers = [item.context_expr for item in getattr(block[-1], "items", ())]
        if any(self._may_not_return(scope, manager, len(block) == 1) for manager in managers):
            return True
        lasts = [last for last in _endings(scope, block) if type(last) not in JUMPS]
        return all(
            type(last) is ast.Expr and self._may_not_return(scope, last.value, len(block) == 1)
            for last in lasts
        )

    def _may_not_return(self, scope: Scope, expression: Node, is_alone: bool) -> bool:
        call = expression.value if type(expression) is ast.Await else expression
        if type(call) is not ast.Call:
            return type(call) is ast.Yield  # the consumer may drop the generator
        if self.never_completes(scope, expression):
            return True
        word, qualified, function = self._callees.resolve(scope, call.func)
        if function and function.name != "__init__":
            if function not in self._has_raise:
                self._has_raise[function] = any(
                    type(node) is ast.Raise or self.never_completes(function, node)
                    for node in walk(*function.node.body)
                )
            return self._has_raise[function]
        if is_class_name(word) or is_standard(qualified) or word in known.MUTATING_METHODS:
            return False
        if not known.LEAVING_WORDS.isdisjoint(words(word)):
            return True
        # A logger's `error` returns; a parser's or a serializer's may raise.
        receiver = last_name(getattr(call.func, "value", None))
        if not known.REPORTING_WORDS.isdisjoint(words(word) + words(receiver)):
            return False
        return is_alone or not known.EXITING_WORDS.isdisjoint(words(word))

    def _never_returns(self, function: Scope) -> bool:
        if function not in self._verdicts and self._depth < _MAX_CALL_DEPTH:
            self._verdicts[function] = False  # for recursive calls
            self._depth += 1
            self._verdicts[function] = _is_marked(function) or self._always_raises(function)
            self._depth -= 1
        return self._verdicts.get(function, False)

    def _always_raises(self, function: Scope) -> bool:
        body = function.node.body
        lasts = _endings(function, body)
        return all(self._raises(function, last) for last in lasts) and not any(
            type(node) in (ast.Yield, ast.YieldFrom)
            or (type(node) is ast.Return and not self._raises(function, node))
            for node in walk(*body)
        )

    def _raises(self, function: Scope, statement: Node) -> bool:
        match statement:
            case ast.Raise(exc=error):
                # Such a method is there to be overridden.
                is_hook = last_name(getattr(error, "func", error)) == "NotImplementedError"
                return not (is_hook and function.outer.kind is CLASS)
            case ast.Assert(test=ast.Constant(value=False | 0)):
                return True
            case ast.Expr(value=value) | ast.Return(value=value):
                return self.never_completes(function, value)
        return False


def _endings(scope: Scope, block: list[Node]) -> Iterator[Node]:
    return endings(block, lambda statement: bool(suppressed_by(scope, statement)))


def _is_marked(function: Scope) -> bool:
    returns = function.node.returns
    name = returns and (qualified_name(function.outer, returns) or string_value(returns))
    return (name or "").rpartition(".")[2] in known.NEVER_TYPES


def _names_exit(name: str) -> bool:
    parts = words(name)
    if parts[:1] in (("raise",), ("reraise",)):
        return known.CONDITIONAL_WORDS.isdisjoint(parts[1:2])
    return "_".join(parts) in known.EXITING_NAMES


@lru_cache(maxsize=4096)
def _may_name_exit(name: str) -> bool:
    is_listed = any(name == full.rpartition(".")[2] for full in known.NEVER_RETURN)
    return is_listed or name == "error" or _names_exit(name)


def _is_parser(scope: Scope, receiver: Node) -> bool:
    made_by = getattr(constant_value(scope, receiver), "func", None)
    return "parser" in words(f"{dotted_name(receiver)}.{last_name(made_by)}".replace(".", "_"))
