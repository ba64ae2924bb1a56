"""Following a closure, part one: the names and objects that it is put into."""

from __future__ import annotations

import ast
import enum
from bisect import bisect_left
from typing import Any, NamedTuple

from ..flow import Flow
from ..meaning.names import receiver_of
from ..symtable import Binding, BindingKind, Scope, Symbol
from ..symtable.flags import CLASS, MODULE
from ..syntax import (
    COMPREHENSIONS, FUNCTIONS, LOOPS, SEQUENCES, Node, block_contains, contains, dotted_name, end,
    last_name, start, walk,
)
from . import keepers
from .regions import Region, base_of

IN_RECEIVER = "stored in the receiver"

_DISPLAYS = (*SEQUENCES, ast.Set, ast.Dict, ast.BinOp, *COMPREHENSIONS)
_MAKE_OBJECTS = (BindingKind.WITH, BindingKind.FUNCTION, BindingKind.CLASS)
_MAX_VISITS = 200
_NEAREST_READS = 12


class Form(enum.Enum):
    """How the value being followed holds the closure."""

    CALLABLE = enum.auto()
    LAZY = enum.auto()  # a generator or coroutine, which is done with once it is consumed
    STREAM = enum.auto()  # an iterator that yields it
    CONTAINER = enum.auto()  # a collection or other object that has it


class Escape(NamedTuple):
    site: Node
    how: str


class HolderTracker:
    """`region` is a loop, comprehension or handler in `scope`; for a parameter, the function."""

    def __init__(self, escapes: Any, scope: Scope, region: Node, variable: Symbol | None) -> None:
        self.escapes = escapes
        self.flow: Flow = escapes.flow
        self.scope = scope
        self.node = region
        self.todo: list[tuple[Node, Form]] = []
        self.found: list[Escape] = []
        self.variable = variable  # the one that the closure reads

    @property
    def region(self) -> Region:
        region: Region = self.escapes.region(self.node)
        return region

    def carry(self, node: Node, form: Form) -> None:
        """The value of `node` holds the closure too."""
        if len(self.todo) < _MAX_VISITS and (node, form) not in self.todo:
            self.todo.append((node, form))

    def escape(self, site: Node, how: str) -> None:
        self.found.append(Escape(site, how))

    def store_at(self, target: Node, site: Node) -> None:
        """The value is assigned to an attribute or an item."""
        names = [node.id for node in walk(target) if type(node) is ast.Name]
        is_fixed = not any(self._symbol(name).bindings_in(self.node) for name in names)
        if type(target) is ast.Subscript and type(target.slice) is not ast.Constant:
            is_fixed = False
        self.store_in(target.value, site, is_fixed)

    def store_in(self, receiver: Node, site: Node, is_fixed: bool = False) -> None:
        """The value goes into `receiver`; `is_fixed` if always into the same slot."""
        key = dotted_name(base_of(receiver))
        root = key.partition(".")[0]
        if not key or isinstance(self.node, COMPREHENSIONS) or self._is_kept(key, site, is_fixed):
            is_own = isinstance(self.node, FUNCTIONS) and root == receiver_of(self.scope)
            where = repr(key) if key else "another object"
            self.escape(site, IN_RECEIVER if is_own else f"stored in {where}")

    def _is_kept(self, key: str, site: Node, is_fixed: bool) -> bool:
        """Whether the object `key` takes the value out of the region. If it is new, follow it."""
        root = key.partition(".")[0]
        bindings = self._symbol(root).bindings_in(self.node)
        made_here = [binding for binding in bindings if binding.kind is not BindingKind.AUGMENTED]
        if made_here and all(map(self._makes_object, made_here)):
            self.store_as(made_here[-1].node, root, Form.CONTAINER, site)
            # Filling an object that nothing uses afterwards only makes sense if it lives on.
            is_container = any(_is_container(binding.value) for binding in made_here)
            return not is_container and not self.region.uses_after(root, site)
        if key not in ("self", "cls") and self.region.uses_after(root if made_here else key, site):
            return False
        return bool(made_here) or not (is_fixed and self._is_replaced_with_variable(site))

    def _makes_object(self, binding: Binding) -> bool:
        value = binding.value
        if type(value) is ast.Call and not _is_container(value):
            maker = self.flow.meaning.callees.named(self.scope, value.func)
            return maker.kind is CLASS if maker else last_name(value.func).lstrip("_")[:1].isupper()
        return binding.kind in _MAKE_OBJECTS or _is_container(value)

    def _is_replaced_with_variable(self, site: Node) -> bool:
        """Whether each pass that rebinds the variable also replaces what `site` stored."""
        if not isinstance(self.node, LOOPS):
            return False
        block = self.region.block_around(site)
        is_together = all(block_contains(block, binding.node) for binding in self._rebindings())
        return is_together or self.region.runs_every_pass(site)

    def _rebindings(self) -> list[Binding]:
        assert self.variable, "only closures are followed through loops"
        return self.scope.symbol(self.variable.name).bindings_in(self.node)

    def _symbol(self, written: str) -> Symbol:
        return self.scope.symbol(self.scope.mangle(written))

    def store_as(self, target: Node, written: str, form: Form, site: Node) -> None:
        """From `site` on, the value is in the variable that `target` binds."""
        symbol = self._symbol(written)
        is_local = self.scope.owns(symbol.name)
        if not isinstance(self.node, (*LOOPS, *COMPREHENSIONS)):
            is_for_others = self.scope.kind is MODULE and not self.region.uses_after(written, site)
            if is_for_others or not is_local:
                self.escape(site, f"kept in {written!r}")
        for reader in symbol.readers[:_MAX_VISITS] if is_local else ():
            if reader.runs_with(self.scope):
                for read in _nearest(reader.symbol(symbol.name).reads, site):
                    self._follow_read(symbol, target, read, form, site)
            elif isinstance(self.node, FUNCTIONS) and reader.outer is self.scope:
                self.carry(reader.node, Form.CALLABLE)  # a wrapper around the parameter

    def _follow_read(
        self, symbol: Symbol, target: Node, read: ast.Name, form: Form, site: Node
    ) -> None:
        is_inside = contains(self.node, read)
        is_inside = is_inside and not block_contains(getattr(self.node, "orelse", []), read)
        if is_inside and start(read) >= end(site):
            if len(symbol.bindings) == 1 or self._reaches(symbol, target, read):
                self.carry(read, form)
            return
        if not isinstance(self.node, LOOPS):
            outlives = not is_inside
        elif not is_inside:
            outlives = not self._is_replaced_with_variable(site)
        elif start(target) < start(read) and not contains(site, target):
            outlives = False  # the object was made earlier in this pass, and filled after the read
        else:  # the next pass reads it; has the variable changed by then?
            outlives = any(start(binding.node) < start(read) for binding in self._rebindings())
        if outlives and self._reaches(symbol, target, read):
            self.escape(site, f"kept in {read.id!r}")

    def _reaches(self, symbol: Symbol, target: Node, read: ast.Name) -> bool:
        return self.flow.variable(symbol).can_reach(target, read)


def _nearest(reads: list[ast.Name], site: Node) -> list[ast.Name]:
    """A few of the sorted reads on either side of `site`, and the last."""
    index = bisect_left(reads, end(site), key=start)
    after, before = index + _NEAREST_READS, max(0, index - _NEAREST_READS)
    return reads[index:after] + reads[before:index] + reads[max(after, len(reads) - 1):]


def _is_container(value: Node) -> bool:
    if type(value) is ast.Call:
        return last_name(value.func) in keepers.COLLECTORS | {"copy", "defaultdict", "deepcopy"}
    return isinstance(value, _DISPLAYS)
