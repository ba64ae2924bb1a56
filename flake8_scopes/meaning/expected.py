"""Code that is prepared for a failure, or that only runs on some versions of Python."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..syntax import FUNCTIONS, TRIES, WITHS, Node, block_contains, last_name, walk
from .ancestry import Ancestry
from .probes import exception_names


def expects(ancestry: Ancestry, node: Node, error: str) -> bool:
    """Whether a handler, `suppress` or `raises` around a node names an exception."""
    for child, parent in _within_function(ancestry, node):
        if isinstance(parent, TRIES) and block_contains(parent.body, node):
            if any(error in exception_names(handler) for handler in parent.handlers):
                return True
        elif isinstance(parent, WITHS) and isinstance(child, ast.stmt):
            if error in map(last_name, walk(*parent.items)):
                return True
    return False


def depends_on_version(ancestry: Ancestry, node: Node) -> bool:
    """Whether a node stands in an arm of a test of `sys.version_info`."""
    return any(
        type(parent) in (ast.If, ast.IfExp) and "version_info" in map(last_name, walk(parent.test))
        for _, parent in ancestry.climb(node)
    )


def _within_function(ancestry: Ancestry, node: Node) -> Iterator[tuple[Node, Node]]:
    for child, parent in ancestry.climb(node):
        if isinstance(parent, FUNCTIONS) and isinstance(child, ast.stmt):
            return
        yield child, parent
