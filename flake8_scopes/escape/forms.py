"""How a value holds a closure.

A form is the layers to go through, outermost first, for the closure's code to run. A lambda is
`(CALL,)`, a list of them `(ITEMS, CALL)`, and an `async def` is `(CALL, STREAM)`: calling it gives
a coroutine. A value with the empty form holds nothing.
"""

from __future__ import annotations

from ..syntax import UNKNOWN

# A kind, and the index, key or attribute that leads on, or UNKNOWN if any may.
Layer = tuple[str, object]
Form = tuple[Layer, ...]

CALL: Layer = ("call", UNKNOWN)
STREAM: Layer = ("stream", UNKNOWN)  # an iterator or coroutine, done with once it is consumed
TURNS: Layer = ("turns", UNKNOWN)  # an iterator whose every step spoils the items before
ITEMS: Layer = ("items", UNKNOWN)
VALUES: Layer = ("values", UNKNOWN)  # a mapping
OBJECT: Layer = ("object", UNKNOWN)
PLAN: Layer = ("plan", UNKNOWN)  # a lazy pipeline, with its library as the key
HANDLE: Layer = ("handle", UNKNOWN)  # a future, task or thread, or whatever else a keeper gives


def at(layer: Layer, key: object) -> Layer:
    return layer[0], key


def is_a(form: Form, *layers: Layer) -> bool:
    return bool(form) and at(form[0], UNKNOWN) in layers


def part(form: Form, key: object = UNKNOWN) -> Form:
    """The form of the item or attribute with this key."""
    return form[1:] if form and (key is UNKNOWN or form[0][1] in (key, UNKNOWN)) else ()


def item(form: Form) -> Form:
    """The form of what iterating over the value gives."""
    return form[1:] if is_a(form, STREAM, TURNS, ITEMS) else ()


def inside(layer: Layer, form: Form) -> Form:
    """The form of a container of such values."""
    return (layer, *form) if form else ()
