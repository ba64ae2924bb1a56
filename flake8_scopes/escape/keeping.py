"""What a call site shows about a callee that is defined elsewhere."""

from __future__ import annotations

import ast

from ..known import closures as known
from ..meaning.names import is_standard
from ..syntax import Node, is_class_name, last_name, words
from . import pipelines
from .forms import CALL, HANDLE, OBJECT, PLAN, STREAM, TURNS, Form, is_a
from .handovers import Handover
from .stores import names_a_callback
from .waits import Keeping, settle

_MAX_READERS = 20


def weigh(handover: Handover) -> bool:
    """Record an escape, or at least a doubt. Returns whether there was any evidence."""
    form = handover.form
    if form[-1] == HANDLE:
        return True  # only followed to see who waits for it
    if pipelines.takes(handover):
        return True
    is_data = is_a(form, STREAM, TURNS, PLAN) or (CALL not in form and OBJECT not in form)
    keeping = _by_name(handover) or (None if is_data else _by_call_site(handover))
    if keeping:
        settle(handover, keeping)
        return True
    handover.escape(is_sure=False)
    result = () if is_data else _result(handover)
    handover.give(result)
    return bool(result)


def _by_name(handover: Handover) -> Keeping | None:
    names = {handover.name, handover.callee.qualified}
    if is_a(handover.form, TURNS, PLAN):
        return None
    # `stack.callback(...)` registers one, whereas `self.callback(...)` calls one.
    is_stack = handover.name == "callback" and last_name(handover.receiver) not in ("", "self")
    if names & known.CLEAN_UPS or is_stack:
        return Keeping.CLEAN_UP
    if names & known.WORKERS or (handover.name == "map" and _is_executor(handover)):
        return Keeping.WORK
    is_keeper = names & known.KEEPERS or handover.is_among(known.EVENTS_OF)
    return Keeping.CALLBACK if is_keeper and not is_a(handover.form, STREAM) else None


def _is_executor(handover: Handover) -> bool:
    receiver = handover.receiver
    name = last_name(receiver)
    if type(receiver) is ast.Name:
        for binding in handover.trail.variable(receiver, name).bindings[:1]:
            items = getattr(binding.owner, "items", ())
            made = [item.context_expr for item in items if item.optional_vars is binding.node]
            name = last_name(getattr([*made, binding.value][0], "func", receiver))
    return words(name)[-1:] == ("executor",)


def _by_call_site(handover: Handover) -> Keeping | None:
    if handover.is_eager or type(handover.user) is ast.withitem:
        return None
    if not handover.is_call:
        return Keeping.CALLBACK if _is_there_to_be_registered(handover) else None
    if handover.key == "target" and handover.makes_object:
        return Keeping.WORK
    if handover.name == "start" and type(handover.user) is ast.Expr:
        return Keeping.WORK
    if handover.library in known.PAGE_LIBRARIES and handover.makes_object:
        return Keeping.CALLBACK
    is_kept = _registers(handover, handover.is_dropped) or _has_callback_keyword(handover)
    return Keeping.CALLBACK if is_kept or _only_serves_to_keep(handover) else None


def _is_there_to_be_registered(handover: Handover) -> bool:
    """Whether a decorated function has no other use than what the decorator makes of it."""
    trail, definition = handover.trail, handover.site
    if _expects_failure(handover.user):
        return False
    if _registers(handover, is_dropped=True):
        return True
    if type(handover.user) is ast.ClassDef or _is_factory(handover):
        return False
    variable = trail.variable(definition, definition.name)
    reads = trail.index.reads_in_place(variable)
    is_named = trail.region.among_rest(definition, reads, 1) or any(
        reader is not variable.scope and trail.region.holds(reader.node)
        for reader in variable.readers[:_MAX_READERS]
    )
    return not is_named


def _expects_failure(statement: Node) -> bool:
    managers = [item.context_expr for item in getattr(statement, "items", ())]
    return any("raises" in words(last_name(getattr(node, "func", node))) for node in managers)


def _only_serves_to_keep(handover: Handover) -> bool:
    """Whether an object is made, or a decorator applied, and the result dropped."""
    if not handover.is_dropped or not is_a(handover.form, CALL) or type(handover.user) is ast.Await:
        return False
    return handover.makes_object or _applies_decorator(handover)


def _applies_decorator(handover: Handover) -> bool:
    """`route(path)(view)`, but not `Runner()(job)` or `getattr(frame, name)(step)`."""
    is_other = is_class_name(handover.name) or is_standard(handover.callee.qualified)
    return handover.is_indirect and not is_other


def _registers(handover: Handover, is_dropped: bool) -> bool:
    parts = handover.words
    if not parts or handover.makes_object or parts[0] in known.DRIVING_WORDS:
        return False
    if parts[0] in known.REGISTERING_WORDS:
        return is_dropped or known.JOB_WORDS.isdisjoint(parts)
    if is_dropped and last_name(handover.receiver) == "register":  # Django's template library
        return True
    is_adding = parts[0] in known.ADDING_WORDS or handover.name in known.EVENT_METHODS
    is_of_callback = not known.CALLBACK_WORDS.isdisjoint(parts)
    is_chained = last_name(handover.user) in known.CHAINING_METHODS
    return is_adding + is_of_callback + (is_dropped or is_chained) >= 2 and handover.key != "key"


def _has_callback_keyword(handover: Handover) -> bool:
    key, user = handover.key, handover.user
    if not isinstance(key, str) or not names_a_callback(key) or type(user) is ast.Await:
        return False
    if handover.makes_object or _is_factory(handover) or type(user) is ast.Yield:
        return True
    parts = words(key)
    if known.USER_EVENTS.intersection(parts):
        return True
    # A function that does a job, or reports on its own progress, calls back before it returns.
    if known.DRIVING_WORDS.intersection(handover.words[:1]) or known.PROGRESS_WORDS & {*parts}:
        return False
    if key in known.CALLBACK_NAMES or parts[0] == "on":
        return True
    return handover.is_dropped and known.JOB_WORDS.isdisjoint(handover.words)


def _result(handover: Handover) -> Form:
    """How the result holds the closure. It does not if it is only a value from it."""
    if handover.is_eager:
        return ()
    if handover.callee.qualified in known.FACTORY_MAKERS and not handover.is_indirect:
        return (CALL, OBJECT)
    if last_name(getattr(handover.user, "func", None)) in known.COROUTINE_TAKERS:
        return (STREAM,)
    is_known = handover.callee.qualified in known.FACTORIES or _applies_decorator(handover)
    return (OBJECT,) if is_known or handover.makes_object or _is_factory(handover) else ()


def _is_factory(handover: Handover) -> bool:
    """`get_or_create(key, make)` and `build(rows, key=order)` use the function for their result."""
    parts = handover.words
    return not known.FACTORY_WORDS.isdisjoint(parts) and "or" not in parts and handover.key != "key"
