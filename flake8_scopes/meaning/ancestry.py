"""The nodes around a node. The tree is shared with other plugins, so it gets no parent links."""

from __future__ import annotations

import ast
from bisect import bisect_right
from collections.abc import Iterator

from ..syntax import FUNCTIONS, Node, block_at, children, end, if_chain, start

# A climb passes this many `elif`s one by one, and then goes straight to their `if`.
_NEAREST_LINKS = 40


class Ancestry:
    """Parent links, worked out only for the statements that somebody asks about."""

    def __init__(self, tree: ast.Module) -> None:
        self._tree = tree
        self._parents: dict[Node, Node] = {tree: None}
        self._chains: dict[Node, list[ast.If]] = {}
        self._heads: dict[Node, ast.If] = {}  # for an `elif`, its `if`
        self._function: Node = None  # the last one entered, where most questions stay

    def parent(self, node: Node) -> Node:
        if node not in self._parents:
            self._descend_to(node)
        return self._parents[node]

    def climb(self, node: Node) -> Iterator[tuple[Node, Node]]:
        """(child, parent) pairs from `node` up to the module."""
        links = 0
        while (parent := self.parent(node)) is not None:
            yield node, parent
            links = links + 1 if parent in self._heads else 0
            node = self._heads[parent] if links > _NEAREST_LINKS else parent

    def statement_of(self, node: Node) -> Node:
        while not isinstance(node, ast.stmt):
            node = self.parent(node)
        return node

    def chain_of(self, statement: ast.If) -> list[ast.If]:
        """The `if` and `elif`s of which `statement` is one."""
        self.parent(statement)
        return self._chain(self._heads.get(statement, statement))

    def call_of(self, node: Node) -> ast.Call | None:
        """The call whose callee is `node`."""
        parent = self.parent(node)
        return parent if type(parent) is ast.Call and parent.func is node else None

    def _descend_to(self, node: Node) -> None:
        parents, position = self._parents, start(node) if hasattr(node, "lineno") else (0, 0)
        holder = self._function
        if not holder or not start(holder.body[0]) <= position < end(holder):
            holder = self._tree
        block: list[Node] = holder.body
        while block:
            index = bisect_right(block, position, key=end) if len(block) > 1 else 0
            statement = block[min(index, len(block) - 1)]
            parents[statement] = holder
            if type(statement) is ast.If and statement.orelse:
                chain = self._chain(statement)
                statement = chain[bisect_right(chain, position, key=start) - 1]
            holder, block = block_at(statement, position)
            if holder is not statement:
                parents[holder] = statement
            elif type(holder) in FUNCTIONS:
                self._function = holder
            if not block and node not in parents:
                self._link([statement], with_statements=False)
        if node not in parents:  # a tree built by hand, whose positions say nothing
            self._link([self._tree], with_statements=True)

    def _chain(self, head: ast.If) -> list[ast.If]:
        if head not in self._chains:
            chain = self._chains[head] = if_chain(head)
            self._parents.update(zip(chain[1:], chain))
            self._heads.update(dict.fromkeys(chain[1:], head))
        return self._chains[head]

    def _link(self, nodes: list[Node], with_statements: bool) -> None:
        parents = self._parents
        for node in nodes:
            kind = type(node)
            if kind is ast.Attribute:
                parents[node.value] = node
                nodes.append(node.value)
            elif kind is not ast.Name and kind is not ast.Constant:
                for child in children(node):
                    if with_statements or not isinstance(child, ast.stmt):
                        parents[child] = node
                        nodes.append(child)
