"""What code does with a mapping, such as those of `locals()`, `vars()` and `globals()`."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Sequence

from ..known import PORTABLE_EXECS
from ..known.classes import (
    MAPPING_KEY_READERS, MAPPING_KEY_REMOVERS, MAPPING_KEY_WRITERS, MAPPING_READERS,
)
from ..symtable import Scope
from ..symtable.flags import FUNCTION, MODULE
from ..syntax import FOR_LOOPS, Node, is_name, start
from .ancestry import Ancestry
from .names import qualified_name

WRITE = "write"
REMOVE = "remove"
LOOKUP = "lookup"  # of one key
READ = "read"  # of all keys
ESCAPE = "escape"  # handed to code that may do anything with it
EXEC = "exec"  # code runs with the mapping as its locals
EVAL = "eval"

_SUBSCRIPTS = {ast.Store: WRITE, ast.Del: REMOVE, ast.Load: LOOKUP}
_METHODS = {
    **dict.fromkeys(MAPPING_KEY_WRITERS, WRITE), **dict.fromkeys(MAPPING_KEY_REMOVERS, REMOVE),
    **dict.fromkeys(MAPPING_KEY_READERS, LOOKUP),
}


class Use:
    """One thing that code does with a mapping."""

    def __init__(self, action: str, node: Node, keys: Sequence[Node | None] = ()) -> None:
        self.action = action
        self.node = node  # the whole expression
        self.keys = keys  # None stands for those of another mapping; for EXEC and EVAL, the code
        self.origin = node  # for a namespace, the call that made the mapping


class Mappings:
    def __init__(self, ancestry: Ancestry) -> None:
        self._ancestry = ancestry
        self._open_namespaces: dict[Scope, bool] = {}

    def is_open(self, scope: Scope) -> bool:
        """Whether a module or class may hold names that no statement in it binds."""
        if scope not in self._open_namespaces:
            self._open_namespaces[scope] = self._finds_opening(scope)
        return self._open_namespaces[scope]

    def _finds_opening(self, scope: Scope) -> bool:
        uses = self.uses_of_locals(scope)
        if scope.kind is MODULE:
            if scope.table.has_star_import:
                return True
            if any(map(self._ancestry.call_of, scope.loads_of(PORTABLE_EXECS))):
                return True
            for inner in scope.table.looking_up(["globals"]):
                uses += self._uses_of(inner, "globals")
        return any(use.action in (WRITE, ESCAPE, EXEC) for use in uses)

    def uses_of_locals(self, scope: Scope) -> list[Use]:
        """What a scope does with its own namespace, in source order."""
        uses = [*self._uses_of(scope, "locals"), *self._uses_of(scope, "vars")]
        for action in EXEC, EVAL:
            for call in self._calls(scope, action):
                if call.args and _locals_argument(call) is None:
                    uses.append(Use(action, call, call.args[:1]))
        return sorted(uses, key=lambda use: start(use.node))

    def _calls(self, scope: Scope, builtin: str) -> Iterator[ast.Call]:
        for read in scope.reads[builtin] if builtin in scope.unproven else ():
            if (call := self._ancestry.call_of(read)) and qualified_name(scope, read) == builtin:
                yield call

    def _uses_of(self, scope: Scope, builtin: str) -> Iterator[Use]:
        for call in self._calls(scope, builtin):
            for mapping in () if call.args else self._stand_ins(scope, call):
                use = self.use_of(mapping)
                use.origin = call
                yield use

    def _stand_ins(self, scope: Scope, call: ast.Call) -> Sequence[Node]:
        """The reads of the local that alone holds a call's result; otherwise the call."""
        match self._ancestry.parent(call):
            case ast.Assign(targets=[ast.Name(id=name)]) if scope.kind is FUNCTION:
                alias = scope.symbol(scope.mangle(name))
                if len(alias.bindings) == 1 and scope.owns(alias.name):
                    if alias.name not in scope.cells:
                        return alias.reads
        return [call]

    def use_of(self, mapping: Node) -> Use:
        """What the code around an expression does with its value, taken as a mapping."""
        user = self._ancestry.parent(mapping)
        match user:
            case ast.Subscript() if user.value is mapping:
                return Use(_SUBSCRIPTS[type(user.ctx)], user, [user.slice])
            case ast.Attribute() if call := self._ancestry.call_of(user):
                return _method_call(user.attr, call)
            case ast.Compare(ops=[ast.In() | ast.NotIn()]) if user.left is not mapping:
                return Use(LOOKUP, user, [user.left])
            case ast.Compare() | ast.BinOp() | ast.keyword(arg=None):
                return Use(READ, user)
            case ast.Dict() if (None, mapping) in zip(user.keys, user.values):
                return Use(READ, user)
            case ast.keyword() | ast.Call():
                call = user if type(user) is ast.Call else self._ancestry.parent(user)
                for action in EXEC, EVAL:
                    if is_name(getattr(call, "func", None), action):
                        if _locals_argument(call) is mapping:
                            return Use(action, call, call.args[:1])
        is_iterated = isinstance(user, (*FOR_LOOPS, ast.comprehension)) and user.iter is mapping
        return Use(READ if is_iterated else ESCAPE, mapping)


def _method_call(method: str, call: ast.Call) -> Use:
    if method == "update":
        keys: list[Node] = [keyword.arg and ast.Constant(keyword.arg) for keyword in call.keywords]
        keys += [key for argument in call.args for key in getattr(argument, "keys", [None])]
        return Use(WRITE, call, keys)
    if method in _METHODS:
        return Use(_METHODS[method], call, call.args[:1])
    return Use(READ if method in MAPPING_READERS else ESCAPE, call)


def _locals_argument(call: ast.Call) -> Node | None:
    """The mapping that `exec` or `eval` gets for its locals; None for the caller's own."""
    keywords = sorted(call.keywords, key=lambda keyword: keyword.arg == "locals")
    given = [*call.args[1:], *(keyword.value for keyword in keywords)]
    given = [node for node in given if type(node) is not ast.Constant]  # None is the default
    return given[-1] if given else None
