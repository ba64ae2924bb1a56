"""Code that does not always run: `TYPE_CHECKING` and `__main__` blocks, and annotations."""

from __future__ import annotations

import ast
from bisect import bisect_right
from collections.abc import Callable
from functools import partial

from ..caching import cached
from ..symtable import Scope
from ..symtable.flags import FUNCTION
from ..syntax import Node, block_contains, end, is_name, last_name, start, string_value, walk
from .ancestry import Ancestry
from .guards import guards_of, implied_by
from .names import is_member


def is_type_checking(scope: Scope, test: Node) -> bool:
    if last_name(test) == "TYPE_CHECKING":
        return True
    is_alias = type(test) is ast.Name and test.id.isupper()
    return is_alias and is_member(scope, test, "typing.TYPE_CHECKING")


def is_main_test(test: Node) -> bool:
    match test:
        case ast.Compare(left=left, ops=[ast.Eq()], comparators=[right]):
            pairs = (left, right), (right, left)
            return any(is_name(a, "__name__") and string_value(b) == "__main__" for a, b in pairs)
    return False


def implied_block(statement: Node, is_switch: Callable[[Node], bool]) -> list[Node]:
    """The arm of an `if` that only runs when a switch is on; empty if there is none."""
    for outcome, arm in (True, statement.body), (False, statement.orelse):
        if any(truth and is_switch(part) for part, truth in implied_by(statement.test, outcome)):
            return list(arm)
    return []


class Blocks:
    """The module-level blocks that only run when one switch, such as `TYPE_CHECKING`, is on."""

    def __init__(self, module: Scope, is_switch: Callable[[Node], bool]) -> None:
        self._module = module
        self._is_switch = is_switch

    @cached
    def _blocks(self) -> list[list[Node]]:
        is_switch, found = self._is_switch, []
        todo = [node for node in self._module.node.body if type(node) in (ast.If, ast.Try)]
        for statement in todo:
            block = implied_block(statement, is_switch) if type(statement) is ast.If else []
            found += [block] if block else []
            for arm in statement.body, statement.orelse:
                if arm is not block:
                    todo += [node for node in arm if type(node) in (ast.If, ast.Try)]
        return sorted(found, key=lambda statements: start(statements[0]))

    def __bool__(self) -> bool:
        return bool(self._blocks)

    def __contains__(self, node: Node) -> bool:
        index = bisect_right(self._blocks, start(node), key=lambda block: end(block[-1]))
        return index < len(self._blocks) and block_contains(self._blocks[index], node)


class Runtime:
    def __init__(self, module: Scope, ancestry: Ancestry) -> None:
        self._module = module
        self._ancestry = ancestry

    @cached
    def main(self) -> Blocks:
        return Blocks(self._module, is_main_test)

    @cached
    def type_checking(self) -> Blocks:
        return Blocks(self._module, partial(is_type_checking, self._module))

    def annotated(self, node: Node) -> Node | None:
        """The def, parameter or variable in whose annotation `node` stands."""
        for child, parent in self._ancestry.climb(node):
            if child is getattr(parent, "annotation", getattr(parent, "returns", None)):
                return parent
            if isinstance(parent, ast.stmt):
                break
        return None

    def depends_on_version(self, node: Node) -> bool:
        return any(
            last_name(part) == "version_info"
            for guard in guards_of(self._ancestry, node) for part in walk(guard.test)
        )

    def is_evaluated(self, scope: Scope, read: Node) -> bool:
        """False where only type checkers get to, and in the annotation of a function's variable."""
        if scope.kind is FUNCTION and type(self.annotated(read)) is ast.AnnAssign:
            return False
        return not any(
            is_type_checking(self._module, operand) and truth
            for guard in guards_of(self._ancestry, read)
            for operand, truth in implied_by(guard.test, guard.truth)
        )
