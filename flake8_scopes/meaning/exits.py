"""Calls that never return."""

from __future__ import annotations

import ast
import re
from collections.abc import Collection, Iterator

from ..symtable import Scope
from ..syntax import TRIES, WITHS, Node, dotted_name, if_chain, last_name, string_value, walk
from .callees import Callees
from .names import constant_value, is_standard, qualified_name

_NEVER_RETURN = {
    "exit", "quit", "sys.exit", "os._exit", "os.abort", "typing.assert_never",
    "pytest.exit", "pytest.fail", "pytest.skip", "pytest.xfail",
    *(f"os.exec{suffix}" for suffix in ("l", "le", "lp", "lpe", "v", "ve", "vp", "vpe")),
}
# For callees that are defined elsewhere, the name has to do.
_EXITING_NAME = (
    r"_*(fail|skipTest|abort|die|exit|assert_never|(re)?raise(?!_for_|_if|_on_)(_.*|[A-Z].*)?)"
)
_RETURNING_NAME = (
    r"(?i).*(log|print|warn|debug|info|echo|write).*"
    r"|exception|critical|append|add|extend|insert|update|pop|remove|clear|close|flush"
    r"|rollback"
)
_NEVER_TYPE = r"(\w+\.)*(NoReturn|Never)"
_MAX_CALL_DEPTH = 8


def endings(block: list[Node]) -> Iterator[Node | None]:
    """The simple statements and loops that can come last in a block; None for an empty arm."""
    blocks = [block]
    for current in blocks:
        last = current[-1] if current else None
        if type(last) is ast.If:
            blocks += last.body, last.orelse
        elif isinstance(last, TRIES):
            blocks.append(last.orelse or last.body)
            blocks += [handler.body for handler in last.handlers]
        elif isinstance(last, WITHS):
            blocks.append(last.body)
        else:
            yield last


def always_leaves(block: list[Node], ways_out: Collection[type]) -> bool:
    """Whether every way through a block ends in one of these kinds of statement."""
    return all(type(last) in ways_out for last in endings(block))


class Exits:
    def __init__(self, callees: Callees) -> None:
        self._callees = callees
        self._verdicts: dict[Scope, bool] = {}
        self._has_raise: dict[Scope, bool] = {}
        self._depth = 0

    def never_completes(self, scope: Scope, expression: Node) -> bool:
        """Whether an expression is a call, awaited or not, that never returns."""
        is_awaited = type(expression) is ast.Await
        call = expression.value if is_awaited else expression
        if type(call) is not ast.Call:
            return False
        if qualified_name(scope, call.func) in _NEVER_RETURN:
            return True
        if function := self._callees.resolve(scope, call.func).function:
            is_async = type(function.node) is ast.AsyncFunctionDef
            return is_async == is_awaited and self._never_returns(function)
        return _sounds_like_exit(scope, call.func)

    def may_not_finish(self, scope: Scope, block: list[Node]) -> bool:
        """Whether a block can end in a call that, for all that the file shows, may not return."""
        blocks = [block]
        for statements in blocks:
            last = statements[-1] if statements else None
            if type(last) is ast.If:
                blocks += last.body, last.orelse
            elif isinstance(last, WITHS):
                if any(self._may_not_return(scope, item.context_expr) for item in last.items):
                    return True
                blocks.append(last.body)
            elif type(last) is ast.Expr and self._may_not_return(scope, last.value):
                return True
        return False

    def _may_not_return(self, scope: Scope, expression: Node) -> bool:
        call = expression.value if type(expression) is ast.Await else expression
        if type(call) is not ast.Call:
            return type(call) is ast.Yield and call.value is None  # a coroutine that is dropped
        if function := self._callees.resolve(scope, call.func).function:
            if function not in self._has_raise:
                self._has_raise[function] = ast.Raise in map(type, walk(*function.node.body))
            return self._has_raise[function]
        name = last_name(call.func)
        if name[:1].isupper() or is_standard(qualified_name(scope, call.func)):
            return False
        if name == "error":  # a logger's returns; a parser's or a serializer's may raise
            name = last_name(getattr(call.func, "value", None))
        return not re.fullmatch(_RETURNING_NAME, name)

    def _never_returns(self, function: Scope) -> bool:
        if function not in self._verdicts and self._depth < _MAX_CALL_DEPTH:
            self._verdicts[function] = False  # for recursive calls
            self._depth += 1
            self._verdicts[function] = _is_marked(function) or self._always_raises(function)
            self._depth -= 1
        return self._verdicts.get(function, False)

    def _always_raises(self, function: Scope) -> bool:
        body = function.node.body
        # Every block that can come last must end in a raise, or a call that never returns.
        blocks = [body]
        for block in blocks:
            match block[-1] if block else None:
                case ast.Raise() | ast.Assert(test=ast.Constant(value=False | 0)):
                    pass
                case ast.Expr(value=value) | ast.Return(value=value):
                    if not self.never_completes(function, value):
                        return False
                case ast.If() as statement:
                    chain = if_chain(statement)
                    blocks += [*(link.body for link in chain), chain[-1].orelse]
                case statement if isinstance(statement, TRIES):
                    blocks.append(statement.orelse or statement.body)
                    blocks += [handler.body for handler in statement.handlers]
                case statement if isinstance(statement, WITHS):
                    blocks.append(statement.body)
                case _:
                    return False
        return not any(self._hands_back(function, node) for node in walk(*body))

    def _hands_back(self, function: Scope, node: Node) -> bool:
        if type(node) is ast.Return:
            return not self.never_completes(function, node.value)
        return type(node) in (ast.Yield, ast.YieldFrom)


def _is_marked(function: Scope) -> bool:
    returns = function.node.returns
    if qualified_name(function.outer, returns) in ("typing.NoReturn", "typing.Never"):
        return True
    return bool(re.fullmatch(_NEVER_TYPE, string_value(returns) or dotted_name(returns)))


def _sounds_like_exit(scope: Scope, callee: Node) -> bool:
    if last_name(callee) != "error" or type(callee) is not ast.Attribute:
        is_imported_skip = qualified_name(scope, callee).endswith(".skip")
        return is_imported_skip or bool(re.fullmatch(_EXITING_NAME, last_name(callee)))
    made_by = getattr(constant_value(scope, callee.value), "func", None)
    return "parser" in f"{dotted_name(callee)} {last_name(made_by)}".lower()
