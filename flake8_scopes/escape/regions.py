"""What the rest of a region does after some point in it."""

from __future__ import annotations

import ast
from bisect import bisect_left
from collections.abc import Iterator

from ..caching import cached
from ..meaning.ancestry import Ancestry
from ..meaning.blocks import always_leaves
from ..symtable import Binding, Scope, Symbol
from ..syntax import (
    COMPREHENSIONS, FOR_LOOPS, FUNCTIONS, LOOPS, TRIES, WITHS, Node, Position, block_contains,
    contains, end, start,
)
from .marks import Marks

Block = list[Node]
_NEAREST = 8


class Spot:
    """A statement and what surrounds it within the region."""

    def __init__(self, statement: Node, block: Block, outer: Spot | None, owner: Node) -> None:
        self.statement = statement
        self.block = block
        is_try = isinstance(owner, TRIES)
        # The statements that would end the region's loop from here.
        self.ways_out: frozenset[type] = frozenset([ast.Return, ast.Raise, ast.Break])
        # The innermost block that may be skipped, and the same with loops and `try` left aside.
        self.optional: Block = block
        self.arm: Block = block
        self.is_tried = False  # whether the region can catch what it raises
        # The nearest spot around it that has code after it, and the rest of its own `try`.
        self.outer = outer
        self.clean_up: Block = owner.finalbody if is_try and block is not owner.finalbody else []
        self.is_final = not is_try  # whether a `continue` here is the end of the pass
        if outer:
            self._inherit(outer, owner, is_try and block is owner.body and bool(owner.handlers))
            self.is_final &= outer.is_final and ast.Break in self.ways_out

    def _inherit(self, outer: Spot, owner: Node, is_tried: bool) -> None:
        self.is_tried = is_tried or outer.is_tried
        self.ways_out = outer.ways_out - ({ast.Raise} if is_tried else set())
        if isinstance(owner, FUNCTIONS):
            self.ways_out = frozenset()
        elif isinstance(owner, LOOPS) and self.block is owner.body:
            self.ways_out -= {ast.Break}
        if isinstance(owner, (*WITHS, ast.ClassDef)):
            self.optional = outer.optional
        if type(owner) not in (ast.If, ast.ExceptHandler, ast.match_case):
            self.arm = outer.arm
        if is_tried:
            self.clean_up = owner.orelse + owner.finalbody
        if outer.statement is outer.block[-1] and not outer.clean_up:  # as in a chain of `elif`
            self.outer = outer.outer


class Region:
    """A loop, comprehension or handler in `scope`; or, to follow a parameter, all of `scope`."""

    def __init__(self, node: Node, scope: Scope, ancestry: Ancestry) -> None:
        self.node = node
        self.scope = scope
        self.is_loop = isinstance(node, LOOPS)
        self.is_whole = node is scope.node and not isinstance(node, COMPREHENSIONS)
        self._ancestry = ancestry
        self._spots: dict[Node, Spot | None] = {node: None}
        self._leaves: dict[Node, bool] = {}

    def holds(self, node: Node) -> bool:
        """Whether a node of this scope is part of the region's pass."""
        if self.is_whole:
            return True
        if isinstance(self.node, FOR_LOOPS) and contains(self.node.iter, node):
            return False
        is_after = self.is_loop and block_contains(self.node.orelse, node)
        return contains(self.node, node) and not is_after

    def bindings(self, symbol: Symbol) -> list[Binding]:
        if type(self.node) is ast.Module:  # which has no position
            return symbol.bindings[:_NEAREST]
        return symbol.bindings_in(self.node)

    def spot(self, node: Node) -> Spot | None:
        """None for a node in no statement of the region, as in a comprehension."""
        path = []
        while node is not None and node not in self._spots:
            path.append(node)
            node = self._ancestry.parent(node)
        found = self._spots.get(node)
        for child in reversed(path):
            if node is not None and isinstance(child, ast.stmt):
                owner = self._ancestry.parent(child)
                blocks = (getattr(owner, field, []) for field in ("body", "orelse", "finalbody"))
                block = next((b for b in blocks if block_contains(b, child)), owner.body)
                found = Spot(child, block, found, owner)
                if type(owner) is ast.ExceptHandler and owner is not self.node:
                    found.clean_up = self._ancestry.parent(owner).finalbody
            self._spots[child] = found
        return found

    def _outwards(self, site: Node) -> Iterator[Spot]:
        spot = self.spot(site)
        while spot:
            yield spot
            spot = spot.outer

    def rest(self, site: Node) -> list[tuple[Position, Position]]:
        """The stretches of code that can run after `site` in the same pass."""
        stretches: list[tuple[Position, Position]] = []
        for spot in self._outwards(site):
            stretches.append((end(spot.statement if stretches else site), end(spot.block[-1])))
            if spot.clean_up:
                stretches.append((start(spot.clean_up[0]), end(spot.clean_up[-1])))
            if type(spot.block[-1]) is ast.Continue and spot.is_final:
                break
        if not stretches and type(self.node) is not ast.Module:
            return [(end(site), end(self.node))]
        return stretches

    def follows(self, site: Node, node: Node) -> bool:
        return any(first <= start(node) < last for first, last in self.rest(site))

    def among_rest(self, site: Node, nodes: list[Node], limit: int = _NEAREST) -> list[Node]:
        """The first few of some sorted nodes in each stretch that can run after `site`."""
        found = []
        for stretch in self.rest(site) if nodes else ():
            first, last = (bisect_left(nodes, position, key=start) for position in stretch)
            found += nodes[first:min(last, first + limit)]
        return found

    def runs_whenever(self, node: Node, site: Node) -> bool:
        """Whether `node` stands under no condition that `site` does not stand under."""
        spot = self.spot(node)
        return not spot or block_contains(spot.arm, site)

    def is_tried(self, node: Node) -> bool:
        """Whether the region has a handler for what goes wrong at `node`."""
        spot = self.spot(node)
        return spot is not None and spot.is_tried

    def ends_after(self, site: Node) -> bool:
        """Whether the loop makes no further pass once `site` has run."""
        for spot in self._outwards(site):
            last = spot.block[-1]
            if last not in self._leaves:
                self._leaves[last] = always_leaves(spot.block, spot.ways_out)
            if self._leaves[last]:
                jumps = self.among_rest(site, self.marks.continues, 1)
                return not any(start(jump) < end(last) for jump in jumps)
        return False

    def may_jump_between(self, first: Node, last: Node) -> bool:
        """Whether a `continue` or `break` stands between two nodes."""
        return any(
            bisect_left(jumps, start(first), key=start) < bisect_left(jumps, start(last), key=start)
            for jumps in (self.marks.continues, self.marks.breaks)
        )

    def uses_after(self, key: str, site: Node) -> list[Node]:
        """The later uses of an object, each with the attributes and items that it goes on to."""
        return self.among_rest(site, self.marks.uses.get(key, []))

    @cached
    def marks(self) -> Marks:
        return Marks(self.node, self._ancestry)
