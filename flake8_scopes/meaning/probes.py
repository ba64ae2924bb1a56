"""Probes: code that asks whether a name exists, and so expects that it may not."""

from __future__ import annotations

import ast

from ..symtable import Scope
from ..symtable.flags import FUNCTION
from ..syntax import FUNCTIONS, TRIES, WITHS, Node, block_contains, last_name, string_value, walk
from .ancestry import Ancestry
from .runtime import Runtime

_SAMPLE = 50
_NAME_ERRORS = {"NameError", "UnboundLocalError"}
_CATCH_ALLS = {"Exception", "BaseException"}


def exception_names(handler: ast.ExceptHandler) -> set[str]:
    if handler.type is None:
        return {"BaseException"}
    return set(map(last_name, getattr(handler.type, "elts", [handler.type])))


class Probes:
    def __init__(self, ancestry: Ancestry, runtime: Runtime) -> None:
        self._ancestry = ancestry
        self._runtime = runtime
        self._uses_frame: dict[Scope, bool] = {}

    def first_unprotected(self, scope: Scope, name: str, reads: list[ast.Name]) -> ast.Name | None:
        """The first of some reads that would fail for real if the name did not exist."""
        evaluated = [read for read in reads[:_SAMPLE] if self._runtime.is_evaluated(scope, read)]
        return evaluated[0] if evaluated and not self.is_probed(scope, name, evaluated) else None

    def is_probed(self, scope: Scope, name: str, reads: list[ast.Name]) -> bool:
        """Whether the code asks if the name exists, and so expects that it may not."""
        if self.looks_up(scope, name) or self.is_attempt(reads[0]):
            return True
        return any(map(self.is_probe, reads[:_SAMPLE]))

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


def _tests_namespace(test: Node) -> bool:
    return any(
        type(node) is ast.Call and not node.args
        and last_name(node.func) in ("locals", "vars", "globals", "dir")
        for node in walk(test)
    )
