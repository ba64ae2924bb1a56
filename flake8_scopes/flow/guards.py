"""The code around a name that says when it runs, or that its absence is expected."""

from __future__ import annotations

import ast
from bisect import bisect_right
from collections.abc import Callable
from functools import partial

from ..caching import cached
from ..symtable import Scope
from ..symtable.flags import FUNCTION, MODULE
from ..syntax import (
    FUNCTIONS, TRIES, WITHS, Node, block_contains, end, is_name, last_name, start,
    string_value, walk,
)
from .ancestry import Ancestry
from .names import qualified_name

_NAME_ERRORS = {"NameError", "UnboundLocalError"}
_CATCH_ALLS = {"Exception", "BaseException"}


def exception_names(handler: ast.ExceptHandler) -> set[str]:
    if handler.type is None:
        return {"BaseException"}
    return set(map(last_name, getattr(handler.type, "elts", [handler.type])))


def is_type_checking(scope: Scope, test: Node) -> bool:
    if last_name(test) == "TYPE_CHECKING":
        return True
    is_alias = type(test) is ast.Name and test.id.isupper()
    return is_alias and qualified_name(scope, test) == "typing.TYPE_CHECKING"


def is_main_test(test: Node) -> bool:
    match test:
        case ast.Compare(left=left, ops=[ast.Eq()], comparators=[right]):
            pairs = (left, right), (right, left)
            return any(is_name(a, "__name__") and string_value(b) == "__main__" for a, b in pairs)
    return False


def implied_block(statement: Node, is_guard: Callable[[Node], bool]) -> list[Node]:
    """The arm of an `if` that only runs when the guard is true; empty if there is none."""
    test = statement.test
    if type(test) is ast.UnaryOp and type(test.op) is ast.Not and is_guard(test.operand):
        arm = statement.orelse
    else:
        is_and = type(test) is ast.BoolOp and type(test.op) is ast.And
        arm = statement.body if any(map(is_guard, test.values if is_and else [test])) else []
    return arm if isinstance(arm, list) else [arm]


class GuardedBlocks:
    """The module-level blocks that only run under one guard."""

    def __init__(self, module: Scope, is_guard: Callable[[Node], bool]) -> None:
        found = []
        todo = [node for node in module.node.body if type(node) in (ast.If, ast.Try)]
        for statement in todo:
            block = implied_block(statement, is_guard) if type(statement) is ast.If else []
            found += [block] if block else []
            for arm in statement.body, statement.orelse:
                if arm is not block:
                    todo += [node for node in arm if type(node) in (ast.If, ast.Try)]
        self._blocks = sorted(found, key=lambda statements: start(statements[0]))

    def __bool__(self) -> bool:
        return bool(self._blocks)

    def __contains__(self, node: Node) -> bool:
        index = bisect_right(self._blocks, start(node), key=lambda block: end(block[-1]))
        return index < len(self._blocks) and block_contains(self._blocks[index], node)


class Guards:
    def __init__(self, module: Scope, ancestry: Ancestry) -> None:
        self._module = module
        self._ancestry = ancestry
        self._uses_frame: dict[Scope, bool] = {}

    @cached
    def main(self) -> GuardedBlocks:
        return GuardedBlocks(self._module, is_main_test)

    @cached
    def type_checking(self) -> GuardedBlocks:
        return GuardedBlocks(self._module, partial(is_type_checking, self._module))

    def annotated(self, node: Node) -> Node | None:
        """The def, parameter or variable in whose annotation `node` stands."""
        for child, parent in self._ancestry.climb(node):
            if child is getattr(parent, "annotation", getattr(parent, "returns", None)):
                return parent
            if isinstance(parent, ast.stmt):
                break
        return None

    def is_evaluated(self, scope: Scope, read: Node) -> bool:
        """False under `if TYPE_CHECKING`, and in the annotation of a function's variable."""
        if scope.kind is FUNCTION and type(self.annotated(read)) is ast.AnnAssign:
            return False
        is_guard = partial(is_type_checking, self._module)
        for child, parent in self._ancestry.climb(read):
            if type(parent) in (ast.If, ast.IfExp) and child in implied_block(parent, is_guard):
                return False
            if type(parent) is ast.BoolOp:
                first: Node = parent.values[0]
                if type(parent.op) is ast.Or:
                    first = first.operand if type(first) is ast.UnaryOp else None
                if is_guard(first):
                    return False
        return True

    def is_attempt(self, read: ast.Name) -> bool:
        """Whether a catch-all `try` does nothing but use the name, or ignores whatever happens."""
        statement = next(
            node for node, _ in self._ancestry.climb(read) if isinstance(node, ast.stmt)
        )
        attempt = self._ancestry.parent(statement)
        if type(attempt) is not ast.Try or attempt.body != [statement]:
            return False
        catch_alls = [h for h in attempt.handlers if exception_names(h) & _CATCH_ALLS]
        if type(statement) is ast.Delete or getattr(statement, "value", None) is read:
            return bool(catch_alls)
        return any(type(handler.body[0]) is ast.Pass for handler in catch_alls)

    def is_probe(self, read: ast.Name) -> bool:
        """Whether the code around a read expects that the name may be unbound."""
        for child, parent in self._ancestry.climb(read):
            if isinstance(parent, TRIES) and block_contains(parent.body, read):
                if any(exception_names(handler) & _NAME_ERRORS for handler in parent.handlers):
                    return True
            elif isinstance(parent, WITHS) and isinstance(child, ast.stmt):
                managers = [item.context_expr for item in parent.items]
                if _NAME_ERRORS.intersection(map(last_name, walk(*managers))):
                    return True
            elif type(parent) in (ast.If, ast.IfExp, ast.BoolOp, ast.While):
                if _tests_namespace(getattr(parent, "test", parent)):
                    return True
            elif (
                type(parent) is ast.Call
                and parent.args
                and last_name(parent.args[0]) in _NAME_ERRORS
            ):
                return True  # assertRaises(NameError, lambda: name)
            elif isinstance(parent, FUNCTIONS) and isinstance(child, ast.stmt):
                break
        return False

    def looks_up(self, scope: Scope, name: str) -> bool:
        """Whether a scope asks `"name" in locals()`, or the like, or has its frame's variables."""
        if scope not in self._uses_frame:
            nodes = walk(*scope.node.body) if scope.kind is FUNCTION else []
            self._uses_frame[scope] = "f_locals" in map(last_name, nodes)
        if self._uses_frame[scope]:
            return True
        for builtin in ("locals", "vars", "globals", "dir"):
            for read in scope.reads.get(builtin, ()):
                call = self._ancestry.call_of(read)
                user = call and self._ancestry.parent(call)
                if type(user) is ast.Attribute:
                    user = self._ancestry.parent(user)
                if user and name in map(string_value, walk(user)):
                    return True
        return False

    def has_open_namespace(self, scope: Scope) -> bool:
        """Whether a module or class may hold names that no statement in it binds."""
        if scope.kind is MODULE and scope.table.has_star_import:
            return True
        users = [(scope, builtin) for builtin in ("locals", "vars", "exec")]
        if scope.kind is MODULE:
            users += [
                (inner, "globals") for inner in scope.table.scopes if "globals" in inner.unproven
            ]
        return any(
            self._may_write_namespace(read)
            for user, builtin in users if builtin in user.unproven for read in user.reads[builtin]
        )

    def _may_write_namespace(self, read: ast.Name) -> bool:
        call = self._ancestry.call_of(read)
        if call is None or read.id == "exec":
            return call is not None and len(call.args) == 1
        user = self._ancestry.parent(call)
        if type(user) is ast.Subscript:
            return type(user.ctx) is ast.Store
        if type(user) is ast.Attribute:
            return not call.args and user.attr in ("update", "setdefault", "__setitem__")
        return not call.args and type(user) not in (ast.Compare, ast.BinOp, ast.comprehension)


def _tests_namespace(test: Node) -> bool:
    return any(
        type(node) is ast.Call and not node.args
        and last_name(node.func) in ("locals", "vars", "globals", "dir")
        for node in walk(test)
    )
