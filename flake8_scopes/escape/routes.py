"""Whether a closure outlives the loop pass or the handler that made it.

The closure is followed from expression to enclosing expression, and through the names and
objects that it is put into (holders.py), until it is consumed or *escapes*: it is stored in
something older than the pass, yielded, or handed to a callee that is known to keep it
(keepers.py). An unknown callee consumes it. To learn what a function of the same file does with
a closure, its parameter is followed in the same way.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

from ..caching import cached
from ..flow import Flow
from ..meaning.names import is_standard, qualified_name
from ..symtable import Scope, Symbol
from ..symtable.flags import CLASS
from ..syntax import (
    COMPREHENSIONS, DEFINITIONS, LOOPS, SEQUENCES, Node, dotted_name, elements, is_generator,
    is_name, last_name, parameters, positional,
)
from . import keepers
from .consumers import may_keep_items
from .holders import IN_RECEIVER, Escape, Form, HolderTracker
from .regions import Region

_RETURNED = "returned"
_WITH_ITEMS = (Form.STREAM, Form.CONTAINER)
_COMMON_METHODS = {*keepers.STORING_METHODS, *dir(str), *dir(dict), *dir(list)}
_MAX_CALL_DEPTH = 3


class Escapes:
    def __init__(self, flow: Flow, trusts_callees: bool) -> None:
        self.flow = flow
        self.trusts_callees = trusts_callees
        self._regions: dict[Node, Region] = {}
        self._fates: dict[ast.arg, set[str]] = {}
        self._collected: dict[Scope, bool] = {}
        self._depth = 0

    def region(self, node: Node) -> Region:
        if node not in self._regions:
            self._regions[node] = Region(node, self.flow.meaning.ancestry)
        return self._regions[node]

    @cached
    def mentions(self) -> dict[str, list[Node]]:
        """Every name and attribute in the file, by its last word."""
        found: dict[str, list[Node]] = {}
        for node in ast.walk(self.flow.meaning.module.node):
            found.setdefault(last_name(node), []).append(node)
        return found

    def is_collected(self, generator: Scope) -> bool:
        if generator not in self._collected:
            self._collected[generator] = may_keep_items(self.flow, self.mentions, generator)
        return self._collected[generator]

    def of(self, closure: Scope, region: Node, variable: Symbol) -> Escape | None:
        """How a closure that reads `variable` outlives a loop's pass, or a handler."""
        form = Form.LAZY if type(closure.node) is ast.GeneratorExp else Form.CALLABLE
        for escape in _Tracker(self, closure.host, region, variable).run(closure.node, form):
            if not isinstance(region, LOOPS) or not self.region(region).ends_after(escape.site):
                return escape
        return None

    def fates(self, function: Scope, key: int | str | None) -> set[str]:
        """The ways in which the argument with this position or keyword outlives a call."""
        parameter = _parameter_for(function, key)
        if parameter is None or self._depth >= _MAX_CALL_DEPTH:
            return set()
        if parameter not in self._fates:
            self._fates[parameter] = set()  # for recursive calls
            self._depth += 1
            tracker = _Tracker(self, function, function.node, None)
            self._fates[parameter] = {found.how for found in tracker.run(parameter, Form.CALLABLE)}
            self._depth -= 1
        return self._fates[parameter]


class _Tracker(HolderTracker):
    """Following a closure, part two: expressions and calls."""

    def run(self, source: Node, form: Form) -> Iterator[Escape]:
        self._source = source
        self._ancestry, self._callees = self.flow.meaning.ancestry, self.flow.meaning.callees
        self.carry(source, form)
        for node, held in self.todo:
            if isinstance(node, DEFINITIONS):
                self._definition(node, held)
            elif type(node) is ast.arg:
                self.store_as(node, node.arg, held, node)
            else:
                self._expression(node, held, self._ancestry.parent(node))
            yield from self.found
            self.found.clear()

    def _expression(self, node: Node, form: Form, parent: Node) -> None:
        match parent:
            case ast.Call() if node is parent.func:
                self._called(parent, form)
            case ast.Call():
                self._argument(parent, node, form)
            case ast.keyword() if type(call := self._ancestry.parent(parent)) is ast.Call:
                self._argument(call, parent, form)
            case ast.Starred() if form in _WITH_ITEMS:
                self._collect(parent, form)
            case ast.Tuple() | ast.List() | ast.Set() | ast.Dict():
                self.carry(parent, Form.CONTAINER)
            case ast.BoolOp() | ast.BinOp(op=ast.Add() | ast.BitOr()):
                self.carry(parent, form)
            case ast.IfExp() if node is not parent.test:
                self.carry(parent, form)
            case ast.comprehension() if node is parent.iter and form is Form.LAZY:
                if type(consumer := self._ancestry.parent(parent)) is ast.GeneratorExp:
                    self.carry(consumer, form)
            case ast.NamedExpr():
                self.carry(parent, form)
                self._assign(parent.target, form, parent)
            case ast.Assign():
                for target in parent.targets:
                    self._assign(target, form, parent)
            case ast.AnnAssign() if node is parent.value:
                self._assign(parent.target, form, parent)
            case ast.AugAssign() if form in _WITH_ITEMS:
                self.store_in(parent.target, parent)
            case ast.Yield() | ast.YieldFrom() if isinstance(self.node, LOOPS):
                is_item = type(parent) is ast.Yield or form in _WITH_ITEMS
                if is_item and self.escapes.is_collected(self.scope):
                    self.escape(parent, "yielded")
            case ast.Return() if not isinstance(self.node, LOOPS):
                self.escape(parent, _RETURNED)
            case ast.GeneratorExp() if node is parent.elt:
                self.carry(parent, Form.STREAM)
            case _ if isinstance(parent, COMPREHENSIONS) and node in elements(parent):
                if parent is self.node:
                    self.escape(parent, "collected by the comprehension")
                self.carry(parent, Form.CONTAINER)

    def _called(self, call: ast.Call, form: Form) -> None:
        source = self._source
        if form is Form.CALLABLE and (type(source) is ast.AsyncFunctionDef or is_generator(source)):
            self.carry(call, Form.LAZY)
        elif form is Form.CONTAINER and type(self._ancestry.parent(source)) is ast.ClassDef:
            self.carry(call, form)  # an instance of the method's class
        elif form is Form.CALLABLE and (made := self._closure_made_by(source)):
            self.carry(call, Form.LAZY if type(made.node) is ast.GeneratorExp else form)

    def _closure_made_by(self, function: Node) -> Scope | None:
        """What a function returns in the end, if that is a closure which reads our variable."""
        scope = self._callees.scope_of(function)
        if not scope or not self.variable or type(function.body[-1]) is not ast.Return:
            return None
        returned = function.body[-1].value
        inner = (child for child in scope.children if child.node is returned)
        made = next(inner, None) or self._callees.named(scope, returned)
        if made and not made.runs_in_place and any(map(made.encloses, self.variable.readers)):
            return made
        return None

    def _collect(self, node: Node, form: Form) -> None:
        """All items of the value are gathered at `node`."""
        if form is Form.STREAM and type(self.node) is ast.GeneratorExp:
            self.escape(node, "collected from the generator")
        else:
            self.carry(node, Form.CONTAINER)

    def _assign(self, target: Node, form: Form, site: Node) -> None:
        if type(target) is ast.Name:
            self.store_as(target, target.id, form, site)
        elif not isinstance(target, SEQUENCES):
            self.store_at(target, site)
        elif form is Form.STREAM:
            self._collect(site, form)

    def _definition(self, node: Node, form: Form) -> None:
        for decorator in node.decorator_list:
            callee = getattr(decorator, "func", decorator)
            function = self._callee(callee)
            if function and callee is not decorator:  # a factory: take what it returns
                returned = getattr(function.node.body[-1], "value", None)
                function = self._callees.named(function, returned)
            if not function:
                self._schedule(node, callee)
            elif self.escapes.fates(function, 0) - {_RETURNED}:
                self.escape(node, f"kept by @{last_name(callee)}")
        parent = self._ancestry.parent(node)
        if type(parent) is ast.ClassDef:
            self.carry(parent, Form.CONTAINER)
        else:
            self.store_as(node, node.name, form, node)

    def _argument(self, call: ast.Call, argument: Node, form: Form) -> None:
        callee = call.func
        name = last_name(getattr(callee, "func", callee))  # `wraps(original)(closure)`
        receiver = callee.value if type(callee) is ast.Attribute else None
        is_keyword = type(argument) is ast.keyword
        if function := self._callee(callee):
            self._pass_to(function, call, argument, receiver)
        elif name in keepers.WRAPPERS:
            self.carry(call, Form.CONTAINER if name == "defaultdict" else form)
        elif name == "from_iterable":  # exhausts each item before it takes the next
            if type(self.node) is not ast.GeneratorExp:
                self.carry(call, Form.LAZY)
        elif qualified_name(self.scope, callee).removeprefix("itertools.") in keepers.LAZY:
            self.carry(call, Form.STREAM if form in _WITH_ITEMS else Form.LAZY)
        elif name in keepers.COLLECTORS:
            if "dict" in name.lower() if is_keyword else form in _WITH_ITEMS:
                self._collect(call, form)
        elif is_name(callee, "setattr") and call.args[2:] == [argument]:
            self.store_at(ast.Subscript(call.args[0], call.args[1], ast.Store()), call)
        elif receiver and name in keepers.STORING_METHODS and not is_keyword:
            self.store_in(receiver, call)
        elif receiver and name in keepers.SPREADING_METHODS:
            if is_keyword or form in _WITH_ITEMS:
                self.store_in(receiver, call)
        else:
            self._schedule(call, callee)

    def _schedule(self, site: Node, callee: Node) -> None:
        name = last_name(callee)
        if re.fullmatch(keepers.SCHEDULER, name) and dotted_name(callee) != "timeit.Timer":
            if not self.region.waits_after(site):
                self.escape(site, f"handed to {name}()")
        elif not (self.escapes.trusts_callees or is_standard(qualified_name(self.scope, callee))):
            self.escape(site, f"passed to {name}()")

    def _callee(self, callee: Node) -> Scope | None:
        """The function of this file that is called; a method may be known by its name alone."""
        definitions = self._callees
        if function := definitions.resolve(self.scope, callee).function:
            return function
        name = callee.attr if type(callee) is ast.Attribute else ""
        methods = [] if name in _COMMON_METHODS else definitions.methods_named(name)
        return methods[0] if len(methods) == 1 else None

    def _pass_to(self, function: Scope, call: ast.Call, argument: Node, receiver: Node) -> None:
        key = argument.arg if type(argument) is ast.keyword else call.args.index(argument)
        fates = self.escapes.fates(function, key)
        is_in_result = {_RETURNED, IN_RECEIVER} if function.name == "__init__" else {_RETURNED}
        if fates & is_in_result:
            self.carry(call, Form.CONTAINER)
        if fates <= is_in_result or self.region.waits_after(call):
            return
        if fates <= {_RETURNED, IN_RECEIVER} and receiver:
            self.store_in(receiver, call)
        else:
            self.escape(call, f"kept by {last_name(call.func)}()")


def _parameter_for(function: Scope, key: int | str | None) -> ast.arg | None:
    arguments = function.node.args
    if not isinstance(key, int):
        return next((arg for arg in parameters(arguments) if arg.arg == key), None)
    is_static = any(is_name(node, "staticmethod") for node in function.node.decorator_list)
    skipped = function.outer.kind is CLASS and not is_static
    return next(iter(positional(arguments)[key + skipped:]), None)
