"""Following a closure into an attribute, an item or a collection."""

from __future__ import annotations

import ast

from ..known import closures as known
from ..meaning.names import receiver_of
from ..symtable import Binding, BindingKind
from ..symtable.flags import CLASS
from ..syntax import (
    COMPREHENSIONS, SEQUENCES, UNKNOWN, Node, dotted_name, first_word, is_class_name, last_name,
    scalar, start, walk, words,
)
from .answers import Escape
from .forms import ITEMS, OBJECT, VALUES, Form, at, is_a
from .trail import Trail
from .variables import bind

_DISPLAYS = (*SEQUENCES, ast.Set, ast.Dict, ast.BinOp, *COMPREHENSIONS)
_MAKE_OBJECTS = (BindingKind.WITH, BindingKind.FUNCTION, BindingKind.CLASS)
_KEEP_OBJECTS = (BindingKind.AUGMENTED, BindingKind.IMPORT, BindingKind.PARAMETER)
_MAX_LINKS = 12


def store_at(trail: Trail, target: Node, form: Form, site: Node) -> None:
    """The holder is assigned to an attribute or an item."""
    if type(target) is ast.Attribute:
        layer = at(OBJECT, target.attr)
    else:
        key = scalar(target.slice)
        layer = at(ITEMS, UNKNOWN) if type(key) is int else at(VALUES, key)
    is_slot = type(target) is ast.Attribute or is_steady(trail, target.slice)
    store_in(trail, target.value, (layer, *form), site, is_slot)


def store_in(trail: Trail, receiver: Node, form: Form, site: Node, is_slot: bool = False) -> None:
    """From `site` on, `receiver` has this form. `is_slot` if it has room for one closure only."""
    if not form:
        return
    base, outer_form = base_of(receiver, form)
    root = root_of(base)
    if not root:
        trail.escape(site, "stored", is_sure=not _is_collection(receiver))
        return
    key = dotted_name(base)
    bindings = [
        binding for binding in trail.region.bindings(trail.variable(root, root.id))
        if binding.kind not in _KEEP_OBJECTS
    ]
    if bindings and all(_makes_object(trail, binding) for binding in bindings):
        earlier = [binding for binding in bindings if start(binding.node) < start(site)]
        _in_new_object(trail, (earlier or bindings)[-1], key, outer_form, site)
        return
    is_slot = is_slot and (trail.region.is_whole or is_steady(trail, receiver))
    escape = Escape(site, "stored", key, is_slot=is_slot)
    escape.is_sure = not _is_exercised(trail, root.id if bindings else key, key, form, site)
    if trail.region.is_whole and root.id == receiver_of(trail.region.scope):
        trail.in_receiver.append((outer_form, escape))
    else:
        trail.escapes.append(escape)


def _in_new_object(trail: Trail, binding: Binding, key: str, form: Form, site: Node) -> None:
    root = key.partition(".")[0]
    bind(trail, binding.node, root, form, site)
    if not _is_collection(binding.value):
        # Others may know of the object. Filling it only makes sense if somebody is to use it.
        attribute = form[0][1] if type(form[0][1]) is str else ""
        is_unused = not trail.region.uses_after(root, site) and not trail.region.is_whole
        is_hook = names_a_callback(attribute) and not _is_exercised(trail, root, key, form, site)
        is_tried = bool(trail.region.among_rest(site, trail.region.marks.assertions))
        trail.escape(site, "stored", key, is_sure=(is_unused or is_hook) and not is_tried)


def _is_exercised(trail: Trail, used: str, key: str, form: Form, site: Node) -> bool:
    """Whether the region goes on to use the object `used`, and so perhaps the closure in `key`."""
    region = trail.region
    attribute = form[0][1] if is_a(form, OBJECT) else None
    if is_a(form, VALUES) and form[0][1] in known.CALLBACK_NAMES:  # a widget's option
        attribute = form[0][1]
    if attribute:  # a stand-in, which is tested or put back
        if region.among_rest(site, region.marks.assertions):
            return True
        if region.among_rest(site, region.marks.assignments.get(f"{key}.{attribute}", [])):
            return True
    uses = [use for use in region.uses_after(used, site) if region.runs_whenever(use, site)]
    return any(_may_run(trail, use, attribute) for use in uses)


def _may_run(trail: Trail, use: Node, attribute: object) -> bool:
    """Whether a use of an object may run what its `attribute` holds; None stands for its items."""
    parent = trail.parent(use)
    if type(parent) in (*SEQUENCES, ast.Assign, ast.Dict, ast.Yield, ast.Return):
        return last_name(use) == attribute or (not attribute and type(parent) is ast.Assign)
    if not attribute or last_name(use) == attribute or _is_item(use, attribute):
        return True
    if names_a_callback(str(attribute)):
        return first_word(last_name(getattr(parent, "func", None))) in known.DRIVING_WORDS
    if type(parent) is not ast.Call:
        return type(parent) is ast.keyword and type(use) is ast.Name
    if use is not parent.func:
        is_filed = first_word(last_name(parent.func)) in known.ADDING_WORDS
        return type(use) is ast.Name and not is_filed
    method = trail.meaning.callees.resolve(trail.index.scope_at(use), use).function
    return not method or trail.index.may_read(method, attribute)


def _is_item(use: Node, key: object) -> bool:
    return type(use) is ast.Subscript and scalar(use.slice) == key


def names_a_callback(name: str) -> bool:
    """Whether a keyword or attribute is one for a function that some later event calls."""
    parts = words(name)
    if parts[:1] == ("on",):
        return len(parts) > 1
    return name in known.CALLBACK_NAMES or (bool(parts) and parts[-1] in known.CALLBACK_WORDS)


def is_steady(trail: Trail, *nodes: Node) -> bool:
    """Whether some expressions mean the same in each pass."""
    return not any(
        type(node) is ast.Call or (type(node) is ast.Name and trail.varies(node))
        for node in walk(*nodes)
    )


def base_of(node: Node, form: Form = ()) -> tuple[Node, Form]:
    """`a.b` for `a.b[c].setdefault(d)`, and the form of `a` if all of `node` has `form`."""
    base = None
    for _ in range(_MAX_LINKS):
        base = base or (node if dotted_name(node) else None)
        if type(node) is ast.Attribute:
            form = (at(OBJECT, node.attr), *form)
        elif type(node) is ast.Call and type(node.func) is ast.Attribute:
            node, form = node.func, (VALUES, *form)
        elif type(node) is ast.Subscript:
            form = (VALUES, *form)
        else:
            break
        node = node.value
    return base, form


def root_of(base: Node) -> ast.Name | None:
    while type(base) is ast.Attribute:
        base = base.value
    return base if type(base) is ast.Name else None


def _makes_object(trail: Trail, binding: Binding) -> bool:
    value = binding.value
    if type(value) is ast.Call and not _is_collection(value):
        maker = trail.meaning.callees.named(trail.index.scope_at(value), value.func)
        return maker.kind is CLASS if maker else is_class_name(last_name(value.func))
    return binding.kind in _MAKE_OBJECTS or _is_collection(value)


def may_be_collection(trail: Trail, receiver: Node) -> bool:
    """False for a module, and for a name that is only assigned other things."""
    bindings = trail.variable(receiver, receiver.id).bindings if type(receiver) is ast.Name else []
    return not bindings or any(
        _is_collection(binding.value) or not (binding.value or binding.imported)
        for binding in bindings[:_MAX_LINKS]
    )


def _is_collection(value: Node) -> bool:
    if type(value) is ast.Call:
        return last_name(value.func) in known.COLLECTION_MAKERS
    return isinstance(value, _DISPLAYS)
