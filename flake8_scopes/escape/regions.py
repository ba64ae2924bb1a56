"""What happens in the rest of a loop's pass, a handler or a function, after some point."""

from __future__ import annotations

import ast
import re
from bisect import bisect_left

from ..meaning.ancestry import Ancestry
from ..syntax import (
    LOOPS, WITHS, Node, Position, children, dotted_name, end, if_chain, last_name, start, walk,
)
from . import keepers

_NOWHERE = (0, 0)
_FILLING_METHODS = keepers.STORING_METHODS | keepers.SPREADING_METHODS


def base_of(node: Node) -> Node:
    """`a.b` for `a.b[c].setdefault(d)`: the named object that a store ends up in."""
    while not dotted_name(node):
        if type(node) is ast.Call and type(node.func) is ast.Attribute:
            node = node.func.value
        elif type(node) in (ast.Attribute, ast.Subscript):
            node = node.value
        else:
            break
    return node


class Region:
    """One walk notes its `continue`s, its last wait and each object's last use."""

    def __init__(self, node: Node, ancestry: Ancestry) -> None:
        self.node = node
        self._ancestry = ancestry
        self._last_wait = _NOWHERE
        self._continues: list[Position] = []
        self._last_use: dict[str, Position] = {}
        self._blocks: dict[Node, list[Node]] = {}
        body = node.body if isinstance(getattr(node, "body", None), list) else children(node)
        self._blocks.update(dict.fromkeys(body, body))
        for part in walk(*body):
            self._note(part)
        self._continues.sort()

    def _note(self, node: Node) -> None:
        for field in ("body", "orelse", "finalbody"):
            if isinstance(block := getattr(node, field, None), list):
                self._blocks.update(dict.fromkeys(block, block))
        if type(node) is ast.Continue:
            self._continues.append(start(node))
        elif _is_wait(node):
            line, column = end(node)  # `await` acts just after the call that it ends with
            self._last_wait = max(self._last_wait, (line, column + (type(node) is not ast.Call)))
        elif type(node) is ast.Name and type(node.ctx) is ast.Load:
            self._note_use(node)

    def _note_use(self, name: ast.Name) -> None:
        """Count every mention of an object but those that store into it or only look at it."""
        keys, node = [name.id], name
        parent = self._ancestry.parent(name)
        while type(parent) in (ast.Attribute, ast.Subscript) and node is parent.value:
            attribute = getattr(parent, "attr", "[]")
            if type(parent.ctx) is ast.Store or attribute in _FILLING_METHODS:
                return
            keys.append(f"{keys[-1]}.{attribute}")
            node, parent = parent, self._ancestry.parent(parent)
        callee = dotted_name(parent.func) if type(parent) is ast.Call else ""
        if type(parent) is not ast.Compare and callee not in ("len", "print", "setattr"):
            for key in keys:
                self._last_use[key] = max(self._last_use.get(key, _NOWHERE), start(name))

    def uses_after(self, key: str, site: Node) -> bool:
        return self._last_use.get(key, _NOWHERE) >= end(site)

    def waits_after(self, site: Node) -> bool:
        if self._last_wait > end(site):
            return True
        for _, parent in self._up_from(site):
            managers = (
                [item.context_expr for item in parent.items] if isinstance(parent, WITHS) else []
            )
            names = (last_name(getattr(manager, "func", manager)) for manager in managers)
            if any(name.endswith(keepers.WAITING_CONTEXT) for name in names):
                return True
        return False

    def ends_after(self, site: Node) -> bool:
        """Whether the loop makes no further pass once `site` has run."""
        path = self._up_from(site)
        for position, (child, _) in enumerate(path):
            if block := self._blocks.get(child):
                in_inner_loop = any(isinstance(outer, LOOPS) for _, outer in path[position:-1])
                ways_out = (ast.Return, ast.Raise) + (ast.Break,) * (not in_inner_loop)
                may_continue = self._continues_between(end(site), end(block[-1]))
                if not may_continue and _always_leaves(block, ways_out):
                    return True
        return False

    def _continues_between(self, first: Position, last: Position) -> bool:
        return bisect_left(self._continues, first) < bisect_left(self._continues, last)

    def block_around(self, site: Node) -> list[Node]:
        """The innermost block that may or may not run, or else the region's body."""
        blocks = [(self._blocks.get(child), parent) for child, parent in self._up_from(site)]
        conditional = (
            b for b, parent in blocks if b and not isinstance(parent, (*WITHS, ast.ClassDef))
        )
        return next(conditional, [])

    def runs_every_pass(self, site: Node) -> bool:
        may_be_skipped = self._continues_between(_NOWHERE, start(site))
        return self.block_around(site) is self.node.body and not may_be_skipped

    def _up_from(self, site: Node) -> list[tuple[Node, Node]]:
        path = []
        for child, parent in self._ancestry.climb(site):
            path.append((child, parent))
            if parent is self.node:
                break
        return path


def _is_wait(node: Node) -> bool:
    if type(node) is not ast.Call:
        return type(node) in (ast.Await, ast.Yield, ast.YieldFrom, ast.AsyncWith, ast.AsyncFor)
    receiver = getattr(node.func, "value", None)
    if type(receiver) is ast.Constant or last_name(receiver) == "path":  # joining text
        return False
    return bool(re.fullmatch(keepers.WAITER, last_name(node.func)))


def _always_leaves(block: list[Node], ways_out: tuple[type, ...]) -> bool:
    blocks = [block]
    for current in blocks:
        last = current[-1] if current else None
        if type(last) is ast.If:
            chain = if_chain(last)
            blocks += [*(link.body for link in chain), chain[-1].orelse]
        elif type(last) not in ways_out:
            return False
    return True
