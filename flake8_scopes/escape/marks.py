"""One walk over a region, for what later questions look up by position."""

from __future__ import annotations

import ast

from ..known import closures as known
from ..meaning.ancestry import Ancestry
from ..syntax import Node, dotted_name, first_word, last_name, start, walk


class Marks:
    """The nodes of a region that tell what becomes of a closure, each list in order."""

    def __init__(self, region: Node, ancestry: Ancestry) -> None:
        self._ancestry = ancestry
        self.continues: list[Node] = []
        self.breaks: list[Node] = []
        self.assertions: list[Node] = []
        self.event_loops: list[Node] = []
        self.uses: dict[str, list[Node]] = {}  # by dotted name
        self.assignments: dict[str, list[Node]] = {}  # to attributes, by dotted name
        body = getattr(region, "body", None)
        for node in walk(*(body if type(body) is list else [region])):
            self._note(node)
        lists = [self.continues, self.breaks, self.assertions, self.event_loops]
        for nodes in (*lists, *self.uses.values(), *self.assignments.values()):
            nodes.sort(key=start)

    def _note(self, node: Node) -> None:
        match node:
            case ast.Name(ctx=ast.Load()):
                self._note_use(node)
            case ast.Attribute(ctx=ast.Store() | ast.Del()):
                self.assignments.setdefault(dotted_name(node), []).append(node)
            case ast.Call() if known.EVENT_LOOPS & {last_name(node.func), dotted_name(node.func)}:
                self.event_loops.append(node)
            case ast.Call() if first_word(last_name(node.func)) == "assert":
                self.assertions.append(node)
            case ast.Assert():
                self.assertions.append(node)
            case ast.Continue():
                self.continues.append(node)
            case ast.Break():
                self.breaks.append(node)

    def _note_use(self, name: ast.Name) -> None:
        """Count each mention of an object but those that fill it, file it or only look at it."""
        keys, node = [name.id], name
        parent = self._ancestry.parent(name)
        while type(parent) in (ast.Attribute, ast.Subscript) and node is parent.value:
            attribute = getattr(parent, "attr", "[]")
            if type(parent.ctx) is ast.Store or attribute in known.FILLING_METHODS:
                return
            keys.append(f"{keys[-1]}.{attribute}")
            node, parent = parent, self._ancestry.parent(parent)
        if type(parent) is ast.Call and node is not parent.func:
            if last_name(parent.func) in known.ONLOOKERS:
                return
        elif isinstance(parent, (ast.Compare, ast.FormattedValue, ast.If, ast.UnaryOp)):
            return
        for key in keys:
            self.uses.setdefault(key, []).append(node)
