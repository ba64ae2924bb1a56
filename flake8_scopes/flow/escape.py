"""Whether a closure outlives the loop pass or the handler that made it.

The closure is followed from expression to enclosing expression, and through the names that it
is assigned to, until it is consumed or *escapes*: it is stored in something older than the
pass, yielded, or handed to a callee that is known to keep it. An unknown callee consumes it.
"""

from __future__ import annotations

import ast
import enum
import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from ..symtable import Binding, BindingKind, Scope, Symbol
from ..symtable.flags import CLASS, FUNCTION, MODULE
from ..syntax import (
    COMPREHENSIONS, DEFINITIONS, FUNCTIONS, LOOPS, SEQUENCES, Node, block_contains, contains,
    dotted_name, elements, end, is_name, last_name, parameters, positional, start, walk,
)
from . import keepers
from .analysis import Flow, runs_with
from .names import qualified_name
from .regions import Region, base_of

_CONTAINERS = (*SEQUENCES, ast.Set, ast.Dict)
_MAX_VISITS = 200
_MAX_CALL_DEPTH = 3


class Form(enum.Enum):
    """How the value being followed holds the closure."""

    CALLABLE = enum.auto()
    LAZY = enum.auto()  # a generator or coroutine, which is done with once it is consumed
    STREAM = enum.auto()  # an iterator that yields it
    CONTAINER = enum.auto()  # a collection or other object that has it


class Escape(NamedTuple):
    site: Node
    how: str


class Keeping(enum.Enum):
    """What a function of this file does with a parameter."""

    NOTHING = enum.auto()
    RETURNS = enum.auto()
    IN_RECEIVER = enum.auto()
    ELSEWHERE = enum.auto()


class Escapes:
    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self._regions: dict[Node, Region] = {}
        self._keeping: dict[Node, Keeping] = {}
        self._depth = 0

    def region(self, node: Node) -> Region:
        if node not in self._regions:
            self._regions[node] = Region(node, self.flow.ancestry)
        return self._regions[node]

    def of(self, closure: Scope, region: Node, variable: Symbol) -> Escape | None:
        """How a closure that reads `variable` outlives a loop's pass, or a handler."""
        form = Form.LAZY if type(closure.node) is ast.GeneratorExp else Form.CALLABLE
        for escape in _Tracker(self, closure.host, region, closure.node, variable).run(form):
            if not isinstance(region, LOOPS) or not self.region(region).ends_after(escape.site):
                return escape
        return None

    def keeping(self, function: Scope, parameter: ast.arg) -> Keeping:
        if parameter not in self._keeping and self._depth < _MAX_CALL_DEPTH:
            self._keeping[parameter] = Keeping.NOTHING  # for recursive calls
            self._depth += 1
            tracker = _Tracker(self, function, function.node, parameter, None)
            hows = {escape.how for escape in tracker.run(Form.CALLABLE)}
            self._depth -= 1
            if hows - {_RETURNED, _IN_RECEIVER}:
                self._keeping[parameter] = Keeping.ELSEWHERE
            elif hows:
                self._keeping[parameter] = Keeping.IN_RECEIVER if _IN_RECEIVER in hows else Keeping.RETURNS
        return self._keeping.get(parameter, Keeping.NOTHING)


_RETURNED = "returned"
_IN_RECEIVER = "stored in the receiver"


class _Tracker:
    """Follows one closure, or one parameter, through a region."""

    def __init__(
        self, escapes: Escapes, scope: Scope, region: Node, source: Node, variable: Symbol | None
    ) -> None:
        self._escapes = escapes
        self._flow = escapes.flow
        self._scope = scope
        self._node = region
        self._source = source
        self._variable = variable
        self._todo: list[tuple[Node, Form]] = []
        self._found: list[Escape] = []

    @property
    def _region(self) -> Region:
        return self._escapes.region(self._node)

    def run(self, form: Form) -> Iterator[Escape]:
        self._carry(self._source, form)
        for node, held in self._todo:
            if isinstance(node, DEFINITIONS):
                self._definition(node, held)
            elif type(node) is ast.arg:
                self._name(node, node.arg, held, node)
            else:
                self._expression(node, held, self._flow.ancestry.parent(node))
            yield from self._found
            self._found.clear()

    def _carry(self, node: Node, form: Form) -> None:
        if len(self._todo) < _MAX_VISITS and (node, form) not in self._todo:
            self._todo.append((node, form))

    def _escape(self, site: Node, how: str) -> None:
        self._found.append(Escape(site, how))

    def _expression(self, node: Node, form: Form, parent: Node) -> None:
        match parent:
            case ast.Call() if node is parent.func:
                if form is Form.CALLABLE and _runs_lazily(self._source):
                    self._carry(parent, Form.LAZY)
                elif form is Form.CONTAINER and self._is_method():
                    self._carry(parent, form)
            case ast.Call():
                self._argument(parent, parent.func, node, form)
            case ast.keyword():
                call = self._flow.ancestry.parent(parent)
                if type(call) is ast.Call:
                    self._argument(call, call.func, parent, form)
            case ast.Starred() if form in (Form.STREAM, Form.CONTAINER):
                self._collect(parent, form)
            case ast.Tuple() | ast.List() | ast.Set() | ast.Dict():
                self._carry(parent, Form.CONTAINER)
            case ast.BoolOp() | ast.BinOp(op=ast.Add() | ast.BitOr()):
                self._carry(parent, form)
            case ast.IfExp() if node is not parent.test:
                self._carry(parent, form)
            case ast.comprehension() if node is parent.iter:
                comprehension = self._flow.ancestry.parent(parent)
                if type(comprehension) is ast.GeneratorExp and form is Form.LAZY:
                    self._carry(comprehension, form)
            case ast.NamedExpr():
                self._carry(parent, form)
                self._assign(parent.target, form, parent)
            case ast.Assign(targets=targets):
                for each in targets:
                    self._assign(each, form, parent)
            case ast.AnnAssign(target=target) if node is parent.value:
                self._assign(target, form, parent)
            case ast.AugAssign(target=target) if form in (Form.STREAM, Form.CONTAINER):
                self._store(target, parent)
            case ast.Yield() | ast.YieldFrom() if isinstance(self._node, LOOPS):
                if type(parent) is ast.Yield or form in (Form.STREAM, Form.CONTAINER):
                    self._escape(parent, "yielded")
            case ast.Return() if not isinstance(self._node, LOOPS):
                self._escape(parent, _RETURNED)
            case _ if isinstance(parent, COMPREHENSIONS) and node in elements(parent):
                if type(parent) is ast.GeneratorExp:
                    self._carry(parent, Form.STREAM)
                elif parent is self._node:
                    self._escape(parent, "collected by the comprehension")
                else:
                    self._carry(parent, Form.CONTAINER)

    def _is_method(self) -> bool:
        return type(self._flow.ancestry.parent(self._source)) is ast.ClassDef

    def _collect(self, node: Node, form: Form) -> None:
        """All items of the value are gathered at `node`."""
        if form is Form.STREAM and type(self._node) is ast.GeneratorExp:
            self._escape(node, "collected from the generator")
        else:
            self._carry(node, Form.CONTAINER)

    def _definition(self, node: Node, form: Form) -> None:
        for decorator in node.decorator_list:
            is_factory = type(decorator) is ast.Call
            callee = decorator.func if is_factory else decorator
            if not self._is_scheduled(node, callee):
                function = self._callee(callee)
                if function and is_factory:
                    function = self._returned_function(function)
                if function and (parameter := _parameter_for(function, 0)):
                    if self._escapes.keeping(function, parameter) in (Keeping.IN_RECEIVER, Keeping.ELSEWHERE):
                        self._escape(node, f"kept by @{last_name(callee)}")
        parent = self._flow.ancestry.parent(node)
        if type(parent) is ast.ClassDef:
            self._carry(parent, Form.CONTAINER)
        else:
            self._name(node, node.name, form, node)

    def _returned_function(self, factory: Scope) -> Scope | None:
        last = factory.node.body[-1]
        return self._flow.definitions.named(factory, last.value) if type(last) is ast.Return else None

    def _argument(self, call: ast.Call, callee: Node, argument: Node, form: Form) -> None:
        name = last_name(callee.func if type(callee) is ast.Call else callee)
        receiver = callee.value if type(callee) is ast.Attribute else None
        is_keyword = type(argument) is ast.keyword
        has_items = form in (Form.STREAM, Form.CONTAINER)
        if function := self._callee(callee):
            self._pass_to(function, call, argument, receiver)
        elif name in keepers.WRAPPERS:
            self._carry(call, form if name != "defaultdict" else Form.CONTAINER)
        elif name == "from_iterable":  # exhausts each item before it takes the next
            if type(self._node) is not ast.GeneratorExp:
                self._carry(call, Form.LAZY)
        elif name in keepers.LAZY and (not receiver or qualified_name(self._scope, receiver) == "itertools"):
            self._carry(call, Form.STREAM if has_items else Form.LAZY)
        elif name in keepers.COLLECTORS:
            if (has_items and not is_keyword) or (is_keyword and "dict" in name.lower()):
                self._collect(call, form)
        elif is_name(callee, "setattr") and call.args[2:] == [argument]:
            self._store(call.args[0], call, is_fixed=type(call.args[1]) is ast.Constant)
        elif receiver and name in keepers.STORING_METHODS and not is_keyword:
            self._store(receiver, call)
        elif receiver and name in keepers.SPREADING_METHODS:
            if has_items or (is_keyword and form is Form.CALLABLE):
                self._store(receiver, call)
        else:
            self._is_scheduled(call, callee)

    def _is_scheduled(self, site: Node, callee: Node) -> bool:
        name = last_name(callee)
        if not re.fullmatch(keepers.SCHEDULER, name) or dotted_name(callee) == "timeit.Timer":
            return False
        if not self._region.waits_after(site):
            self._escape(site, f"handed to {name}()")
        return True

    def _callee(self, callee: Node) -> Scope | None:
        definitions = self._flow.definitions
        if function := definitions.callee(self._scope, callee):
            return function
        name = callee.attr if type(callee) is ast.Attribute else ""
        is_common = name in keepers.STORING_METHODS or hasattr(str, name) or hasattr(dict, name)
        methods = [] if is_common else definitions.methods_named(name)
        return methods[0] if len(methods) == 1 else None

    def _pass_to(self, function: Scope, call: ast.Call, argument: Node, receiver: Node) -> None:
        key = argument.arg if type(argument) is ast.keyword else call.args.index(argument)
        parameter = _parameter_for(function, key)
        keeping = self._escapes.keeping(function, parameter) if parameter else Keeping.NOTHING
        if keeping is Keeping.RETURNS or (keeping is Keeping.IN_RECEIVER and function.name == "__init__"):
            self._carry(call, Form.CONTAINER)
        elif keeping is not Keeping.NOTHING and not self._region.waits_after(call):
            if keeping is Keeping.IN_RECEIVER and receiver:
                self._store(receiver, call)
            else:
                self._escape(call, f"kept by {last_name(call.func)}()")

    def _assign(self, target: Node, form: Form, site: Node) -> None:
        if type(target) is ast.Name:
            self._name(target, target.id, form, site)
        elif isinstance(target, SEQUENCES):
            if form is Form.STREAM:
                self._collect(site, form)
        else:
            is_fixed = not any(self._changes(name) for name in walk(target) if type(name) is ast.Name)
            if type(target) is ast.Subscript:
                is_fixed = is_fixed and type(target.slice) is ast.Constant
            self._store(target.value, site, is_fixed)

    def _changes(self, name: ast.Name) -> bool:
        return bool(self._symbol(name.id).bindings_in(self._node))

    def _symbol(self, written: str) -> Symbol:
        return self._scope.symbol(self._scope.mangle(written))

    def _store(self, receiver: Node, site: Node, is_fixed: bool = False) -> None:
        """The value goes into `receiver`; `is_fixed` if always into the same slot."""
        base = base_of(receiver)
        key = dotted_name(base)
        root = key.partition(".")[0]
        if not root:
            return
        if isinstance(self._node, COMPREHENSIONS):
            self._escape(site, f"stored in {key!r}")
            return
        made_here = [b for b in self._symbol(root).bindings_in(self._node) if b.kind is not BindingKind.AUGMENTED]
        if made_here and all(map(self._makes_object, made_here)):
            self._name(made_here[-1].node, root, Form.CONTAINER, site)
            is_object = not any(_is_container(binding.value) for binding in made_here)
            if not is_object or self._region.uses_after(root, site):
                return
        elif self._region.uses_after(root if made_here else key, site) and key not in ("self", "cls"):
            return
        elif is_fixed and not made_here and self._is_replaced_with_variable(site):
            return
        is_own = isinstance(self._node, FUNCTIONS) and _is_receiver(self._scope, root)
        self._escape(site, _IN_RECEIVER if is_own else f"stored in {key!r}")

    def _makes_object(self, binding: Binding) -> bool:
        value = binding.value
        if type(value) is ast.Call and not _is_container(value):
            maker = self._flow.definitions.named(self._scope, value.func)
            return maker.kind is CLASS if maker else last_name(value.func).lstrip("_")[:1].isupper()
        return binding.kind in _NEW or _is_container(value)

    def _is_replaced_with_variable(self, site: Node) -> bool:
        """Whether each pass that rebinds the variable also replaces what `site` stored."""
        if self._variable is None or not isinstance(self._node, LOOPS):
            return False
        block = self._region.block_around(site)
        rebindings = self._symbol(self._variable.name).bindings_in(self._node)
        is_together = all(block_contains(block, binding.node) for binding in rebindings)
        return is_together or self._region.runs_every_pass(site)

    def _name(self, target: Node, written: str, form: Form, site: Node) -> None:
        """From `site` on, the value is in the variable that `target` binds."""
        symbol = self._symbol(written)
        is_shared = not self._scope.owns(symbol.name)
        if type(self._node) is ast.ExceptHandler or isinstance(self._node, FUNCTIONS):
            if is_shared or self._scope.kind is MODULE:
                self._escape(site, f"kept in {written!r}")
        if is_shared:
            return
        for reader in symbol.readers[:_MAX_VISITS]:
            reads = reader.symbol(symbol.name).reads
            if runs_with(reader, self._scope):
                for read in _nearest(reads, site):
                    self._read(symbol, target, read, form, site)
            elif isinstance(self._node, FUNCTIONS) and reader.outer is self._scope:
                self._carry(reader.node, Form.CALLABLE)  # a wrapper around the parameter

    def _read(self, symbol: Symbol, target: Node, read: ast.Name, form: Form, site: Node) -> None:
        node = self._node
        is_inside = contains(node, read) and not block_contains(getattr(node, "orelse", []), read)
        if isinstance(node, COMPREHENSIONS):
            is_inside = True
        if is_inside and start(read) >= end(site):
            if len(symbol.bindings) == 1 or self._reaches(symbol, target, read):
                self._carry(read, form)
        elif is_inside and start(target) < start(read) and not contains(site, target):
            pass  # it was made earlier in this pass, and filled after this read
        elif self._outlives(symbol, read, site, is_inside) and self._reaches(symbol, target, read):
            self._escape(site, f"kept in {read.id!r}")

    def _outlives(self, symbol: Symbol, read: ast.Name, site: Node, is_inside: bool) -> bool:
        if not isinstance(self._node, LOOPS) or self._variable is None:
            return not is_inside
        if not is_inside:
            return not self._is_replaced_with_variable(site)
        # An earlier line reads it in the next pass. Has the variable changed by then?
        rebindings = self._symbol(self._variable.name).bindings_in(self._node)
        is_first_binding = any(binding.node is self._node for binding in rebindings)
        return is_first_binding or any(start(binding.node) < start(read) for binding in rebindings)

    def _reaches(self, symbol: Symbol, target: Node, read: ast.Name) -> bool:
        reach = self._flow.variable(symbol).reach(read)
        return bool(reach and reach.includes(target))


_NEW = (BindingKind.WITH, BindingKind.FUNCTION, BindingKind.CLASS)


def _nearest(reads: list[ast.Name], site: Node) -> list[ast.Name]:
    """A few of the sorted reads on either side of `site`, and the last."""
    index = bisect_left(reads, end(site), key=start)
    return [*reads[index:index + _NEAR], *reads[max(0, index - _NEAR):index], *reads[index + _NEAR:][-1:]]


_NEAR = 12


def _runs_lazily(function: Node) -> bool:
    """Whether calling it only makes a coroutine or generator."""
    if type(function) is not ast.FunctionDef:
        return type(function) is ast.AsyncFunctionDef
    return any(type(node) in (ast.Yield, ast.YieldFrom) for node in walk(*function.body))


def _is_container(value: Node) -> bool:
    if type(value) is ast.Call:
        return last_name(value.func) in keepers.COLLECTORS | {"copy", "defaultdict", "deepcopy"}
    return isinstance(value, (*_CONTAINERS, *COMPREHENSIONS, ast.BinOp))


def _is_receiver(function: Scope, name: str) -> bool:
    first = [arg.arg for arg in positional(function.node.args)[:1]]
    return function.kind is FUNCTION and function.outer.kind is CLASS and first == [name]


def _parameter_for(function: Scope, key: int | str | None) -> ast.arg | None:
    """The parameter that takes the argument with this position or keyword."""
    arguments = function.node.args
    if not isinstance(key, int):
        return next((arg for arg in parameters(arguments) if arg.arg == key), None)
    is_static = any(is_name(node, "staticmethod") for node in function.node.decorator_list)
    key += function.outer.kind is CLASS and not is_static
    return next(iter(positional(arguments)[key:]), None)
