"""One step of a trail: what the code around a holder does with it."""

from __future__ import annotations

import ast
from bisect import bisect_left
from functools import partial

from ..known import closures as known
from ..symtable import Scope
from ..symtable.flags import CLASS
from ..syntax import COMPREHENSIONS, DEFINITIONS, FOR_LOOPS, SEQUENCES, UNKNOWN, Node, scalar, start
from .calls import call_method, decorate, gather, pass_to
from .forms import (
    CALL, ITEMS, OBJECT, PLAN, STREAM, TURNS, VALUES, Form, at, inside, is_a, item, part,
)
from .stores import store_at, store_in
from .trail import Trail
from .variables import bind

_ONLY_LOOK = (
    ast.Expr, ast.Compare, ast.UnaryOp, ast.If, ast.While, ast.Assert, ast.FormattedValue,
)
_MAX_CALLERS = 20
# Only the first few places of a display are told apart, so that a huge one takes linear time.
_TOLD_APART = 30


def step(trail: Trail, node: Node, form: Form) -> None:
    parent = trail.parent(node)
    if isinstance(node, DEFINITIONS):
        decorate(trail, node, form)
        bind(trail, node, node.name, form, node)
        if type(node) is ast.ClassDef and (node.bases or node.keywords):
            trail.doubt(node)  # a base or metaclass may register it
        return
    match parent:
        case ast.Call() if node is parent.func:
            trail.carry(parent, form[1:] if is_a(form, CALL) else form if is_a(form, PLAN) else ())
        case ast.Call():
            pass_to(trail, parent, node, form)
        case ast.keyword() if type(call := trail.parent(parent)) is ast.Call:
            pass_to(trail, call, parent, form if parent.arg else part(form))
        case ast.Attribute():
            _attribute(trail, parent, form)
        case ast.Subscript() if node is parent.value:
            _subscript(trail, parent, form)
        case ast.Subscript(ctx=ast.Store()):  # iterating over a mapping gives its keys
            store_in(trail, parent.value, (ITEMS, *form), parent)
        case ast.Starred():
            trail.carry(parent, item(gather(trail, parent, form)))
        case ast.Dict() if node in parent.keys[:_TOLD_APART]:
            trail.doubt(node)
        case ast.Tuple() | ast.List() | ast.Set() | ast.Dict():
            trail.carry(parent, _in_display(parent, node, form))
        case ast.BinOp():
            trail.carry(parent, (at(form[0], UNKNOWN), *form[1:]))
            if not is_a(form, ITEMS, VALUES):  # an overloaded operator, as in `source >> step`
                trail.doubt(parent)
        case ast.BoolOp() | ast.IfExp():
            trail.carry(parent, () if node is getattr(parent, "test", None) else form)
        case ast.Await():
            trail.carry(parent, form[1:] if is_a(form, STREAM) else form)
        case ast.comprehension() | ast.For() | ast.AsyncFor():
            _iterate(trail, parent, form if node is parent.iter else ())
        case ast.withitem():
            _assign(trail, parent.optional_vars, item(form) if is_a(form, STREAM) else form, node)
        case ast.NamedExpr() | ast.AnnAssign():
            trail.carry(parent, form if type(parent) is ast.NamedExpr else ())
            _assign(trail, parent.target, form, parent)
        case ast.Assign():
            for target in parent.targets:
                _assign(trail, target, form, parent)
        case ast.AugAssign():
            added = gather(trail, parent, form) if is_a(form, ITEMS, STREAM, TURNS) else form
            store_in(trail, parent.target, added, parent)
        case ast.arguments():
            _default(trail, parent, node, form)
        case ast.Lambda() | ast.Return():
            _return(trail, parent, trail.index.scope_at(node), form)
        case ast.Yield() | ast.YieldFrom():
            yielded = form if type(parent) is ast.Yield else item(gather(trail, parent, form))
            _yield(trail, parent, yielded)
        case ast.FunctionDef() | ast.AsyncFunctionDef() if form == (CALL, OBJECT):
            trail.carry(parent, (OBJECT,))  # a decorator that leaves the closure on the function
        case _ if isinstance(parent, COMPREHENSIONS):
            _element(trail, parent, node, form)
        case _ if not isinstance(parent, _ONLY_LOOK):
            trail.doubt(node)


def _attribute(trail: Trail, attribute: ast.Attribute, form: Form) -> None:
    if call := trail.meaning.ancestry.call_of(attribute):
        call_method(trail, call, form)
    elif type(attribute.ctx) is ast.Load and form[0] == at(OBJECT, attribute.attr):
        trail.carry(attribute, form[1:])
    elif form[:2] == (CALL, at(OBJECT, attribute.attr)):  # from a class, not an instance
        trail.carry(attribute, form[2:])
    elif attribute.attr in known.BINDING_ATTRIBUTES:
        trail.carry(attribute, form)


def _subscript(trail: Trail, subscript: ast.Subscript, form: Form) -> None:
    if type(subscript.ctx) is not ast.Load or not is_a(form, ITEMS, VALUES):
        return
    key = scalar(subscript.slice)
    if type(subscript.slice) is ast.Slice:
        trail.carry(subscript, (ITEMS, *form[1:]))
    else:
        trail.carry(subscript, part(form, UNKNOWN if type(key) is int and key < 0 else key))


def _in_display(display: Node, node: Node, form: Form) -> Form:
    if type(display) is ast.Dict:
        for key, value in zip(display.keys[:_TOLD_APART], display.values):
            if value is node:
                return (at(VALUES, scalar(key)), *form) if key else form
        return (VALUES, *form)
    first = display.elts[:_TOLD_APART]
    is_placed = node in first and ast.Starred not in map(type, first)
    return (at(ITEMS, first.index(node) if is_placed else UNKNOWN), *form)


def _assign(trail: Trail, target: Node, form: Form, site: Node) -> None:
    if not form or not target:
        return
    if type(target) is ast.Name:
        bind(trail, target, target.id, form, site)
    elif type(target) is ast.Starred:
        _assign(trail, target.value, (ITEMS, *form), site)
    elif not isinstance(target, SEQUENCES):
        store_at(trail, target, form, site)
    else:
        form = gather(trail, site, form) if is_a(form, STREAM, TURNS) else form
        is_exact = ast.Starred not in map(type, target.elts)
        for index, element in enumerate(target.elts if is_a(form, ITEMS) else ()):
            _assign(trail, element, part(form, index if is_exact else UNKNOWN), site)


def _iterate(trail: Trail, clause: Node, form: Form) -> None:
    loop = clause if isinstance(clause, FOR_LOOPS) else trail.parent(clause)
    if is_a(form, TURNS):  # each item must be done with within its own pass of this loop
        scope = trail.index.scopes.get(loop) or trail.index.scope_at(loop)
        begin = partial(_assign, target=clause.target, form=item(form), site=clause.iter)
        inner = trail.tracker.follow(trail.tracker.region(loop, scope), clause.iter, form, begin)
        trail.escapes += [escape for escape in inner.escapes if not escape.is_slot]
        return
    _assign(trail, clause.target, item(form), clause.iter)
    if type(loop) is ast.GeneratorExp and is_a(form, STREAM):
        trail.carry(loop, (STREAM,))


def _element(trail: Trail, comprehension: Node, node: Node, form: Form) -> None:
    kind = type(comprehension)
    if comprehension is not trail.region.node:
        is_value = node is getattr(comprehension, "value", None)
        layer = STREAM if kind is ast.GeneratorExp else VALUES if is_value else ITEMS
        trail.carry(comprehension, (layer, *form))
    elif kind is not ast.GeneratorExp:
        trail.escape(comprehension, "collected")
    else:
        trail.escapes += _consumed(trail, comprehension, (TURNS, *form)).escapes


def _consumed(trail: Trail, source: Node, form: Form) -> Trail:
    """The trail of a generator, or its function, through the whole scope that has it."""
    scope = trail.index.scope_at(source)
    while scope.parent and isinstance(scope.node, (*COMPREHENSIONS, ast.ClassDef)):
        scope = scope.outer
    return trail.tracker.follow_value(trail.tracker.region(scope.node, scope), source, form)


def _default(trail: Trail, arguments: ast.arguments, node: Node, form: Form) -> None:
    function = trail.index.scopes[trail.parent(arguments)]
    groups = arguments.kwonlyargs, arguments.args, arguments.posonlyargs
    group = next(group for group in groups if group and start(group[0]) < start(node))
    parameter = group[bisect_left(group, start(node), key=start) - 1]
    trail.carry_scope(function)
    for read in function.symbol(function.mangle(parameter.arg)).reads:
        trail.carry(read, form)


def _return(trail: Trail, site: Node, function: Scope, form: Form) -> None:
    region = trail.region
    if function is not region.scope:
        trail.carry_scope(function, form)
    elif is_a(form, TURNS):
        _to_callers(trail, site, function, form)
    elif region.is_whole:
        trail.results.append(form)
    elif not region.is_loop:
        trail.escape(site, "returned")


def _yield(trail: Trail, site: Node, form: Form) -> None:
    function = trail.index.scope_at(site)
    if not form:
        return
    if function is not trail.region.scope:
        trail.carry_scope(function, form)
    elif trail.region.is_whole:
        trail.results.append(form)
    else:
        _to_callers(trail, site, function, (TURNS, *form))


def _to_callers(trail: Trail, site: Node, function: Scope, form: Form) -> None:
    """A caller that uses each item before it asks for the next sees the values that were meant."""
    is_method = function.outer.kind is CLASS
    mentions = trail.index.mentions.get(function.name, [])[:_MAX_CALLERS]
    callers = [node for node in mentions if (type(node) is ast.Attribute) == is_method]
    escapes = [
        escape for caller in callers
        for escape in _consumed(trail, caller, inside(CALL, form)).escapes
    ]
    # Never called here, a method or a decorated function is a hook that its framework loops over.
    is_hook = is_method or bool(getattr(function.node, "decorator_list", None))
    is_sure = any(escape.is_sure for escape in escapes) if callers else not is_hook
    trail.escape(site, "returned" if type(site) is ast.Return else "yielded", is_sure=is_sure)
