"""Whether the region waits for the very work that it has handed over."""

from __future__ import annotations

import ast
import enum
from collections.abc import Iterator

from ..known import closures as known
from ..meaning.names import is_standard, qualified_name
from ..symtable import Binding, BindingKind
from ..syntax import FOR_LOOPS, Node, block_contains, dotted_name, last_name, scalar, words
from .forms import CALL, HANDLE, OBJECT, Form, is_a
from .handovers import Handover
from .stores import base_of, is_steady, root_of
from .trail import Trail

_MAX_SHARED = 20


class Keeping(enum.Enum):
    """When the callee runs what it keeps."""

    WORK = enum.auto()  # soon, and it can be waited for
    CALLBACK = enum.auto()  # on some event, which the region may cause
    CLEAN_UP = enum.auto()  # at the end of something


class Wait(enum.IntEnum):
    NONE = 0
    PERHAPS = 1
    DONE = 2


def settle(handover: Handover, keeping: Keeping) -> None:
    """The callee keeps the closure: it escapes, unless the region sees it through."""
    if handover.form[-1] == HANDLE:
        return
    wait = max(_waits(handover, keeping), default=Wait.NONE)
    if wait is not Wait.DONE or not _is_the_work(handover):
        handover.escape(is_sure=wait is Wait.NONE, is_slot=_replaces(handover))


def _is_the_work(handover: Handover) -> bool:
    """Whether the closure ends with the work, and is not an argument or the result of it."""
    form, key = handover.form, handover.key
    if CALL not in form or is_a(form, OBJECT):
        return True
    is_argument = type(key) is int and key > (handover.name in known.WORK_SECOND)
    return CALL not in form[1:] and not is_argument


def _replaces(handover: Handover) -> bool:
    """Whether the call sets the same one thing in each pass."""
    is_setter = handover.name in known.SETTERS or known.SETTING_WORDS & set(handover.words[:1])
    if not is_setter or not handover.is_call:
        return False
    others = [node for node in handover.site.args if node is not handover.argument]
    return handover.trail.region.is_whole or is_steady(handover.trail, handover.func, *others)


def _waits(handover: Handover, keeping: Keeping) -> Iterator[Wait]:
    region, site = handover.trail.region, handover.site
    yield from _on_receiver(handover, keeping)
    if keeping is Keeping.CLEAN_UP:
        return
    if handover.is_call:
        yield from _on_handle(handover, keeping)
    if region.among_rest(site, region.marks.event_loops):
        yield Wait.PERHAPS
    yield from _on_shared_objects(handover)


def _on_receiver(handover: Handover, keeping: Keeping) -> Iterator[Wait]:
    """What the region does later with the object that keeps the closure."""
    trail, site, region = handover.trail, handover.site, handover.trail.region
    base, _ = base_of(handover.receiver)
    if not (root := root_of(base)) or handover.makes_object:
        return
    bindings = region.bindings(trail.variable(root, root.id))
    for binding in bindings:
        if binding.kind is BindingKind.WITH and block_contains(binding.owner.body, site):
            if keeping is not Keeping.CALLBACK:
                yield Wait.DONE if _owns_its_work(binding) else Wait.PERHAPS
        elif type(binding.value) is ast.Call and keeping is Keeping.CALLBACK:
            if region.among_rest(site, region.marks.assertions):  # made, wired and tested
                yield Wait.PERHAPS
    key = ".".join(dotted_name(base).split(".")[:2 if root.id == "self" else 1])
    if key == "self" or is_standard(handover.callee.qualified):
        return  # its other methods, or the other functions of a module, say nothing of this work
    for use in region.uses_after(key, site):
        call = trail.meaning.ancestry.call_of(use)
        if not region.runs_whenever(use, site) or (call and last_name(use) == "get"):
            continue
        closers = known.JOINERS if keeping is Keeping.WORK else known.CLOSERS
        if call and last_name(use) in closers and not _may_give_up(trail, call):
            is_own = dotted_name(use.value) == dotted_name(handover.receiver)
            yield Wait.DONE if is_own and keeping is not Keeping.CALLBACK else Wait.PERHAPS
        elif keeping is not Keeping.CLEAN_UP:
            yield min(Wait.PERHAPS, _wait_at(trail, use, keeping))


def _owns_its_work(target: Binding) -> bool:
    managers = [i.context_expr for i in target.owner.items if i.optional_vars is target.node]
    names = [last_name(getattr(manager, "func", manager)) for manager in managers]
    return not known.OWNER_WORDS.isdisjoint(words(" ".join(names)))


def _on_handle(handover: Handover, keeping: Keeping) -> Iterator[Wait]:
    """What the region does with the result of the call."""
    trail, site = handover.trail, handover.site
    handles = trail.tracker.follow_value(trail.region, site, (HANDLE,))
    is_batched = any(escape.route == "stored" for escape in handles.escapes)
    if handover.name == "start":
        yield from _uses_as_waits(handover, dotted_name(handover.receiver), keeping)
    for escape in handles.escapes:
        if escape.route == "stored":
            yield from _uses_as_waits(handover, escape.holder, keeping)
    for node, form in handles.holders:
        wait = _wait_on(handover, node, form, keeping)
        if trail.region.runs_whenever(node, site):
            yield min(wait, Wait.PERHAPS) if _may_miss(trail, site, node) else wait
        elif not is_batched:
            yield min(wait, Wait.PERHAPS)


def _may_miss(trail: Trail, site: Node, handle: Node) -> bool:
    """Whether a wait may be skipped, or be for only some of the work."""
    region = trail.region
    if type(handle) is ast.Subscript or region.may_jump_between(site, handle):
        return True
    spot = region.spot(handle)
    if spot and spot.is_tried and not region.is_tried(site) and spot.statement is not spot.block[0]:
        return True
    is_one_by_one = last_name(getattr(trail.parent(handle), "func", None)) == "as_completed"
    return is_one_by_one and bool(region.among_rest(site, region.marks.breaks))


def _uses_as_waits(handover: Handover, key: str, keeping: Keeping) -> Iterator[Wait]:
    trail, site = handover.trail, handover.site
    for use in trail.region.uses_after(key, site):
        if trail.region.runs_whenever(use, site):
            is_looped = type(trail.parent(use)) in (ast.For, ast.comprehension, ast.Starred)
            is_waited = keeping is Keeping.WORK and is_looped
            yield min(Wait.PERHAPS, max(Wait(is_waited), _wait_at(trail, use, keeping)))


def _wait_on(handover: Handover, node: Node, form: Form, keeping: Keeping) -> Wait:
    trail = handover.trail
    parent = trail.parent(node)
    if type(parent) is ast.Attribute and form == (HANDLE,):
        if parent.attr == "start" and handover.name in known.FORKS:
            return Wait.DONE  # the child has its own copy of the variable
        node = parent
    if handover.name in known.RESULT_STREAMS and type(parent) not in (ast.Expr, ast.Assign):
        taker = last_name(getattr(parent, "func", None))
        if taker in known.SEQUENCES or isinstance(parent, (*FOR_LOOPS, ast.comprehension)):
            return Wait.DONE
        return Wait.NONE if taker in known.STORING_METHODS else Wait.PERHAPS
    if keeping is Keeping.CALLBACK:  # awaiting a registration does not wait for the event
        is_own = node is handover.site
        return Wait.NONE if is_own else min(Wait.PERHAPS, _wait_at(trail, node, keeping))
    return _wait_at(trail, node, keeping)


def _wait_at(trail: Trail, node: Node, keeping: Keeping) -> Wait:
    """What the code around `node`, a handle or one of its methods, waits for."""
    parent = trail.parent(node)
    if type(parent) is ast.Await:
        return Wait.DONE
    if type(parent) in (ast.Yield, ast.YieldFrom):  # how decorated generators await
        function = trail.index.scope_at(node).node
        is_coroutine = keeping is Keeping.WORK and getattr(function, "decorator_list", None)
        return Wait.PERHAPS if is_coroutine else Wait.NONE
    call = trail.parent(parent) if type(parent) is ast.keyword else parent
    if type(call) is not ast.Call:
        return Wait.NONE
    name = last_name(call.func)
    if name in (known.WAITING_METHODS if node is call.func else known.WAITING_FUNCTIONS):
        if _may_give_up(trail, call):
            return Wait.NONE
        is_idle = name in known.AWAITABLE_WAITS and type(trail.parent(call)) is ast.Assign
        return Wait.PERHAPS if is_idle else Wait.DONE
    parts = words(name)
    if parts[:1] == ("assert",) and keeping is Keeping.WORK and "raises" not in parts:
        return Wait.NONE
    if name in known.RUNNING_TESTS and type(trail.parent(call)) is ast.Assert:
        return Wait.NONE
    if node is call.func:
        may_wait = type(node) is ast.Name or name in known.POLLING_METHODS
    else:
        may_wait = not known.WAITING_WORDS.isdisjoint(parts)
    return Wait.PERHAPS if may_wait or known.DRIVING_WORDS & {*parts[:1]} else Wait.NONE


def _may_give_up(trail: Trail, call: ast.Call) -> bool:
    """Whether a wait can end, and the region go on, while the work is not done."""
    name = last_name(call.func)
    # A function takes the work first, and a method the timeout.
    is_function = name in known.WAITING_FUNCTIONS and (
        type(call.func) is ast.Name or qualified_name(trail.index.scope_at(call), call.func)
    )
    limits = [] if name in known.ENDLESS_WAITS else call.args[bool(is_function):][:1]
    for keyword in call.keywords:
        if keyword.arg == "wait" and scalar(keyword.value) is False:
            return True
        if keyword.arg == "return_when" and last_name(keyword.value) != "ALL_COMPLETED":
            return True
        limits += [keyword.value] if keyword.arg == "timeout" else []
    if all(scalar(limit) is None for limit in limits):
        return False
    return name not in known.RAISING_WAITS or trail.region.is_tried(call)


def _on_shared_objects(handover: Handover) -> Iterator[Wait]:
    """The region blocks on an event, queue or future that the closure can signal."""
    trail, site = handover.trail, handover.site
    source = trail.index.scopes.get(trail.holders[0][0])
    names = sorted(source.unproven)[:_MAX_SHARED] if source else []
    for name in names:
        for use in trail.region.uses_after(name, site):
            call = trail.meaning.ancestry.call_of(use)
            if call and last_name(use) in known.WAITING_METHODS and type(use) is ast.Attribute:
                # With an argument, it looks up a key or joins text.
                if not call.args or type(scalar(call.args[0])) in (int, float):
                    yield Wait.PERHAPS
            elif type(trail.parent(use)) is ast.Await:
                yield Wait.PERHAPS
