"""Probes: code that asks whether a name exists, and so expects that it may not."""

from __future__ import annotations

import ast
from collections.abc import Collection, Iterator

from .. import known
from ..caching import cached
from ..symtable import Scope
from ..syntax import FUNCTIONS, TRIES, WITHS, Node, block_contains, last_name, string_value, walk
from .ancestry import Ancestry
from .guards import guards_of
from .names import qualified_name
from .runtime import Runtime

_SAMPLE = 50


def exception_names(handler: ast.ExceptHandler) -> set[str]:
    if handler.type is None:
        return {"BaseException"}
    return set(map(last_name, getattr(handler.type, "elts", [handler.type])))


def suppressed_by(scope: Scope, statement: Node) -> set[str]:
    """The exceptions that a `with` statement hands to `contextlib.suppress`."""
    return {
        last_name(argument) or "Exception"
        for item in statement.items
        if type(call := item.context_expr) is ast.Call and call.args
        and qualified_name(scope, call.func) == known.SUPPRESS
        for argument in call.args
    }


def expects(ancestry: Ancestry, node: Node, errors: Collection[str]) -> bool:
    """Whether a handler, `suppress` or `raises` around a node names one of some exceptions."""
    for child, parent in _within_function(ancestry, node):
        if isinstance(parent, TRIES) and block_contains(parent.body, node):
            if not all(exception_names(each).isdisjoint(errors) for each in parent.handlers):
                return True
        elif isinstance(parent, WITHS) and isinstance(child, ast.stmt):
            if any(last_name(part) in errors for part in walk(*parent.items)):
                return True
        elif type(parent) is ast.Call and parent.args and last_name(parent.args[0]) in errors:
            return True  # assertRaises(NameError, lambda: name)
    return False


def _within_function(ancestry: Ancestry, node: Node) -> Iterator[tuple[Node, Node]]:
    for child, parent in ancestry.climb(node):
        if isinstance(parent, FUNCTIONS) and isinstance(child, ast.stmt):
            break
        yield child, parent


class Probes:
    def __init__(self, module: Scope, ancestry: Ancestry, runtime: Runtime) -> None:
        self._module = module
        self._ancestry = ancestry
        self._runtime = runtime
        self._looked_up: dict[Scope, set[str | None]] = {}
        self._opens_frame: dict[Scope, bool] = {}

    def first_unprotected(self, scope: Scope, name: str, reads: list[ast.Name]) -> ast.Name | None:
        """The first of some reads that would fail for real if the name did not exist."""
        evaluated = [read for read in reads[:_SAMPLE] if self._runtime.is_evaluated(scope, read)]
        return evaluated[0] if evaluated and not self.is_probed(scope, name, evaluated) else None

    def is_probed(self, scope: Scope, name: str, reads: list[ast.Name]) -> bool:
        """Whether the scope, or the code around one of the reads, asks if the name exists."""
        if name in self._keys_looked_up(scope) or self._has_own_frame(scope):
            return True
        return any(map(self.is_probe, reads[:_SAMPLE]))

    def is_probe(self, read: ast.Name) -> bool:
        """Whether the code around a read expects that the name may be unbound."""
        if expects(self._ancestry, read, known.NAME_ERRORS) or self._is_attempt(read):
            return True
        return bool(self._answers) and any(
            node in self._answers
            for guard in guards_of(self._ancestry, read) for node in walk(guard.test)
        )

    def _is_attempt(self, read: ast.Name) -> bool:
        """Whether a `try` that catches everything does nothing but read or delete the name."""
        statement = self._ancestry.statement_of(read)
        parent = self._ancestry.parent(statement)
        is_bare = type(statement) is ast.Delete or getattr(statement, "value", None) is read
        return is_bare and isinstance(parent, TRIES) and parent.body == [statement] and any(
            exception_names(handler) & known.CATCH_ALLS for handler in parent.handlers
        )

    def is_swallowed(self, scope: Scope, read: ast.Name) -> bool:
        """Whether the read stands in a few lines whose every exception the code ignores."""
        for child, parent in _within_function(self._ancestry, read):
            if isinstance(parent, WITHS) and isinstance(child, ast.stmt):
                if suppressed_by(scope, parent) & known.CATCH_ALLS:
                    return True
            elif type(parent) is ast.Try and len(parent.body) < 3 and child in parent.body:
                if any(
                    exception_names(handler) & known.CATCH_ALLS
                    and type(handler.body[0]) is ast.Pass for handler in parent.handlers
                ):
                    return True
        return False

    def _namespace_calls(self, scope: Scope) -> list[ast.Call]:
        names = known.NAMESPACE_GETTERS.intersection(scope.unproven)
        calls = (self._ancestry.call_of(read) for name in names for read in scope.reads[name])
        return [call for call in calls if call and not call.args]

    @cached
    def _answers(self) -> set[Node]:
        """The calls of `locals()` and its kin, and the reads of flags that hold a test of one."""
        found: set[Node] = set()
        for scope in self._module.table.looking_up(known.NAMESPACE_GETTERS):
            for call in self._namespace_calls(scope):
                found.add(call)
                statement = self._ancestry.statement_of(call)
                if type(statement) is ast.Assign and statement.value is not call:
                    found.update(scope.reads.get(last_name(statement.targets[0]), ()))
        return found

    def _keys_looked_up(self, scope: Scope) -> set[str | None]:
        """The names for which a scope asks `"name" in locals()`, or the like."""
        if scope not in self._looked_up:
            users = list(map(self._ancestry.parent, self._namespace_calls(scope)))
            users += [self._ancestry.parent(user) for user in users if type(user) is ast.Attribute]
            asking = [user for user in users if isinstance(user, ast.expr)]
            self._looked_up[scope] = set(map(string_value, walk(*asking)))
        return self._looked_up[scope]

    def _has_own_frame(self, scope: Scope) -> bool:
        """Whether it gets at its own `f_locals`, through which any variable can be bound."""
        if scope not in self._opens_frame:
            self._opens_frame[scope] = any(
                self._is_own_frame(scope, read)
                for name in known.FRAME_NAMES.intersection(scope.unproven.union(scope.writes))
                for read in scope.reads.get(name, ())
            )
        return self._opens_frame[scope]

    def _is_own_frame(self, scope: Scope, read: ast.Name) -> bool:
        parent = self._ancestry.parent
        callee = parent(read) if type(parent(read)) is ast.Attribute else read
        call = self._ancestry.call_of(callee)
        if not call or qualified_name(scope, callee) not in known.OWN_FRAME_GETTERS:
            return False
        if any(getattr(depth, "value", None) != 0 for depth in call.args):
            return False
        frames: list[Node] = [call]
        if type(statement := parent(call)) is ast.Assign:
            frames += scope.reads.get(last_name(statement.targets[0]), ())
        return any(last_name(parent(frame)) == known.FRAME_VARIABLES for frame in frames)
