"""Following a closure through a call whose callee is Python's own or in this file."""

from __future__ import annotations

import ast
from functools import partial

from ..known import closures as known
from ..symtable import Scope
from ..symtable.flags import CLASS
from ..syntax import UNKNOWN, Node, is_name, last_name, parameters, positional, scalar
from . import keeping, pipelines
from .forms import (
    CALL, ITEMS, OBJECT, PLAN, STREAM, TURNS, VALUES, Form, at, inside, is_a, item, part,
)
from .handovers import Handover
from .stores import is_steady, may_be_collection, store_in
from .trail import Trail
from .variables import bind
from .waits import Keeping, settle

_MAX_POSITION = 30


def pass_to(trail: Trail, call: ast.Call, argument: Node, form: Form) -> None:
    key: int | str | None = getattr(argument, "arg", None)
    first = call.args[:_MAX_POSITION]
    if argument in first and ast.Starred not in map(type, first[:first.index(argument) + 1]):
        key = first.index(argument)
    if form:
        _hand_over(Handover(trail, call, call.func, argument, key, form))


def decorate(trail: Trail, definition: Node, form: Form) -> None:
    for decorator in definition.decorator_list:
        _hand_over(Handover(trail, definition, decorator, definition, 0, form))


def gather(trail: Trail, site: Node, form: Form) -> Form:
    """The form of a list of all the items of a value."""
    if is_a(form, TURNS):
        trail.escape(site, "collected")
        return ()
    return inside(ITEMS, item(form))


def call_method(trail: Trail, call: ast.Call, form: Form) -> None:
    """A method of the holder itself is called."""
    name = last_name(call.func)
    if is_a(form, ITEMS, VALUES):
        _call_on_collection(trail, call, name, form)
    elif is_a(form, PLAN):
        pipelines.extend(trail, call, form)
    elif name in known.BINDING_ATTRIBUTES:
        trail.carry(call, form)
    elif form[0] == at(OBJECT, name):
        trail.carry(call.func, form[1:])
    elif is_a(form, OBJECT) and (name == "start" or name in known.PLACING_METHODS):
        when = Keeping.WORK if name == "start" else Keeping.CALLBACK
        settle(Handover(trail, call, call.func, call.func, None, form), when)
    elif not is_a(form, STREAM):
        trail.doubt(call)


def _call_on_collection(trail: Trail, call: ast.Call, name: str, form: Form) -> None:
    views = {"copy": form[:1], "values": (ITEMS,), "items": (ITEMS, at(ITEMS, 1))}
    if name in known.TAKING_METHODS:
        key = scalar(call.args[0]) if call.args and is_a(form, VALUES) else UNKNOWN
        trail.carry(call, part(form, key))
    elif name in views:
        trail.carry(call, views[name] + form[1:])
    elif name not in known.INERT_METHODS:
        trail.doubt(call)


def _hand_over(handover: Handover) -> None:
    function = handover.callee.function
    if function and _into_function(handover, function):
        return
    if not function and (_through_python(handover) or _into_collection(handover)):
        return
    # Only where nothing else is known can another class's method of the same name tell.
    if not keeping.weigh(handover) and not function:
        if namesake := handover.trail.meaning.callees.namesake(handover.func):
            _into_function(handover, namesake)


def _through_python(handover: Handover) -> bool:
    """Follow it through a function of the standard library. Returns whether this is one."""
    form, key, name = handover.form, handover.key, handover.callee.qualified
    if name in known.WRAPPERS:
        handover.give(form if key == 0 and is_a(form, CALL) else (CALL,))
    elif handover.is_indirect:
        return False
    elif name == "typing.cast":
        handover.give(form)
    elif name == "collections.defaultdict" and key == 0:
        handover.give((OBJECT, CALL))
    elif name in known.ITERATORS:
        handover.give(_in_iterator(handover, name))
    elif name in known.MAPPINGS:
        handover.give(_in_mapping(handover))
    elif name in known.SEQUENCES:
        handover.give(gather(handover.trail, handover.site, form))
    elif name in known.PICKERS:
        is_choice = is_a(form, CALL) and key != "key"
        handover.give(form if is_choice else item(form))
    elif name == "setattr" and key == 2:
        owner, attribute = handover.site.args[:2]
        held = (at(OBJECT, scalar(attribute)), *form)
        store_in(handover.trail, owner, held, handover.site, is_steady(handover.trail, attribute))
    elif name in known.RELAYS and key == 0:
        handover.give(form[1:])
    elif name in known.INSERTERS and key == 1:
        store_in(handover.trail, handover.site.args[0], (ITEMS, *form), handover.site)
    else:
        return _is_consumed(handover)
    return True


def _is_consumed(handover: Handover) -> bool:
    form, key, name, word = handover.form, handover.key, handover.callee.qualified, handover.name
    if name in known.TESTS or (word in known.FAILURE_TESTS and key != 0):
        return True
    if item(form):  # the items can live on in the result
        return False
    if name in known.CONSUMERS:
        return True
    if form == (STREAM,):
        return name in known.RELAYS or word in known.STREAM_READERS
    if word in known.REPLACERS and handover.is_call:
        return key == "repl" or handover.argument in handover.site.args[:-1]
    return word == "sort" and key == "key"


def _in_mapping(handover: Handover) -> Form:
    form = handover.form
    if isinstance(handover.key, str):
        return (at(VALUES, handover.key), *form)
    pairs = gather(handover.trail, handover.site, form)
    return form if is_a(form, VALUES) else inside(VALUES, part(item(pairs), 1))


def _in_iterator(handover: Handover, name: str) -> Form:
    form = handover.form
    layer = TURNS if is_a(form, TURNS) else STREAM
    if is_a(form, CALL):
        return (STREAM, *(form[1:] if name in known.MAPPERS else ()))
    if name == "itertools.chain.from_iterable":  # it exhausts each item before it takes the next
        rest = item(item(form))
        return (layer, *rest) if rest or layer is STREAM else ()
    if name in known.ZIPS:
        index = 1 if name == "enumerate" else handover.key
        return (layer, *inside(at(ITEMS, UNKNOWN if index is None else index), item(form)))
    if name in known.MAPPERS and item(form):  # an unknown function gets the items
        handover.escape(is_sure=False)
        return (STREAM,)
    return (layer, *item(form)) if is_a(form, STREAM, TURNS) or item(form) else ()


def _into_collection(handover: Handover) -> bool:
    trail, form, name, receiver = handover.trail, handover.form, handover.name, handover.receiver
    is_keyword = type(handover.key) is str
    if not receiver or not handover.is_call or handover.is_indirect or handover.is_eager:
        return False
    if name in known.STORING_METHODS and not is_keyword:
        if is_a(form, STREAM) and not may_be_collection(trail, receiver):
            return False  # as a worksheet's `append`, which takes the cells of a row
        layer = VALUES if name == "setdefault" else ITEMS
        handover.give(form if layer is VALUES else ())
        store_in(trail, receiver, (layer, *form), handover.site)
    elif name == "update" and is_keyword:
        store_in(trail, receiver, (at(VALUES, handover.key), *form), handover.site, is_slot=True)
    elif name == "update" and is_a(form, VALUES):
        store_in(trail, receiver, form, handover.site, is_slot=form[0] != VALUES)
    elif name in known.SPREADING_METHODS and is_a(form, ITEMS, VALUES, STREAM, TURNS):
        store_in(trail, receiver, gather(trail, handover.site, form), handover.site)
    else:
        return False
    return True


def _into_function(handover: Handover, function: Scope) -> bool:
    """Follow it through a function of this file. Returns whether that leaves no doubt."""
    trail, tracker = handover.trail, handover.trail.tracker
    parameter, form = _parameter_for(handover, function)
    if not parameter:
        return False
    region = tracker.region(function.node, function)
    begin = partial(bind, target=parameter, written=parameter.arg, form=form, site=parameter)
    inner = tracker.follow(region, parameter, form, begin)
    laziness = tracker.index.form_of(function)[1:]
    for result in [(), *inner.results]:
        handover.give(laziness + result)
    is_clear = not inner.escapes
    for held, escape in inner.in_receiver:
        if function.name == "__init__":
            handover.give(held)
            is_clear = False
        elif handover.receiver and escape.is_sure and _is_bound(handover, function):
            store_in(trail, handover.receiver, held, handover.site, escape.is_slot)
        else:
            is_clear = False
    if kept := [escape for escape in inner.escapes if escape.is_sure]:
        if not all(escape.is_slot for escape in kept) or not trail.region.is_loop:
            settle(handover, Keeping.CALLBACK)
            return True
    decorators = {last_name(node) for node in function.node.decorator_list}
    is_hook = function.outer.kind is CLASS and not inner.holders
    return is_clear and not is_hook and decorators <= known.PLAIN_DECORATORS


def _parameter_for(handover: Handover, function: Scope) -> tuple[ast.arg | None, Form]:
    arguments, key, form = function.node.args, handover.key, handover.form
    if isinstance(key, str):
        named = next((arg for arg in parameters(arguments) if arg.arg == key), None)
        return (named, form) if named else (arguments.kwarg, (at(VALUES, key), *form))
    if key is None:
        return None, form
    later = positional(arguments)[key + _is_bound(handover, function):]
    return (later[0], form) if later else (arguments.vararg, (ITEMS, *form))


def _is_bound(handover: Handover, function: Scope) -> bool:
    """Whether the call supplies the first parameter itself."""
    decorators = function.node.decorator_list
    if function.outer.kind is not CLASS or any(is_name(d, "staticmethod") for d in decorators):
        return False
    scope = handover.trail.index.scope_at(handover.func)
    is_on_class = handover.trail.meaning.callees.named(scope, handover.receiver) is not None
    return not is_on_class or any(is_name(node, "classmethod") for node in decorators)
