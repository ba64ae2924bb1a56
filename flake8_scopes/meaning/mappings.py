"""What code does with the mappings that `locals()`, `vars()` and `globals()` return."""

from __future__ import annotations

import ast

from ..symtable import Scope
from ..symtable.flags import MODULE
from .ancestry import Ancestry


class Mappings:
    def __init__(self, ancestry: Ancestry) -> None:
        self._ancestry = ancestry
        self._open_namespaces: dict[Scope, bool] = {}

    def is_open(self, scope: Scope) -> bool:
        if scope not in self._open_namespaces:
            self._open_namespaces[scope] = self._finds_opening(scope)
        return self._open_namespaces[scope]

    def _finds_opening(self, scope: Scope) -> bool:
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
