"""The nodes around a node. The tree is shared with other plugins, so it gets no parent links."""

from __future__ import annotations

import ast
from bisect import bisect_right
from collections.abc import Iterator

from ..syntax import DEFINITIONS, Node, end, own_children, start


class Ancestry:
    """Parent links, worked out only for the statements that somebody asks about."""

    def __init__(self, tree: ast.Module) -> None:
        self._tree = tree
        self._parents: dict[Node, Node] = {tree: None}
        self._definitions_in: dict[Node, list[Node]] = {}

    def parent(self, node: Node) -> Node:
        if node not in self._parents:
            self._index_around(node)
        return self._parents[node]

    def climb(self, node: Node) -> Iterator[tuple[Node, Node]]:
        """(child, parent) pairs from `node` up to the module."""
        while (parent := self.parent(node)) is not None:
            yield node, parent
            node = parent

    def call_of(self, node: Node) -> ast.Call | None:
        """The call whose callee is `node`."""
        parent = self.parent(node)
        return parent if type(parent) is ast.Call and parent.func is node else None

    def _index_around(self, node: Node) -> None:
        holders = [self._tree]
        while node not in self._parents and (holder := _next_ending(holders, node)):
            statement = _next_ending(holder.body, node)
            holders = self._index(statement, holder) if statement else []
        if node not in self._parents:  # a tree built by hand, whose positions say nothing
            holders = [self._tree]
            for holder in holders:
                for statement in holder.body:
                    holders += self._index(statement, holder)

    def _index(self, statement: Node, holder: Node) -> list[Node]:
        """Link the nodes of one statement, and return the definitions among them."""
        if statement not in self._definitions_in:
            parents = self._parents
            parents[statement] = holder
            nodes = [statement]
            for node in nodes:
                for child in own_children(node):
                    parents[child] = node
                    nodes.append(child)
            found = [node for node in nodes if type(node) in DEFINITIONS]
            self._definitions_in[statement] = sorted(found, key=start)
        return self._definitions_in[statement]


def _next_ending(nodes: list[Node], node: Node) -> Node | None:
    """The first of `nodes` that ends after `node` starts."""
    index = bisect_right(nodes, start(node), key=end) if len(nodes) > 1 else 0
    return nodes[index] if index < len(nodes) else None
