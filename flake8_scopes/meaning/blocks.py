"""How a block ends."""

from __future__ import annotations

import ast
from collections.abc import Callable, Collection, Iterator

from ..syntax import JUMPS, TRIES, WITHS, Node


def endings(
    block: list[Node], swallows: Callable[[Node], bool] | None = None
) -> Iterator[Node | None]:
    """The simple statements and loops that can come last in a block; None for an empty arm.

    A `with` that `swallows` exceptions can end anywhere, and counts as a simple statement.
    """
    blocks = [block]
    for current in blocks:
        last = current[-1] if current else None
        if type(last) is ast.If:
            blocks += last.body, last.orelse
        elif isinstance(last, TRIES) and last.finalbody and type(last.finalbody[-1]) in JUMPS:
            yield last.finalbody[-1]
        elif isinstance(last, TRIES):
            blocks.append(last.orelse or last.body)
            blocks += [handler.body for handler in last.handlers]
        elif isinstance(last, WITHS) and not (swallows and swallows(last)):
            blocks.append(last.body)
        else:
            yield last


def always_leaves(block: list[Node], ways_out: Collection[type]) -> bool:
    """Whether every way through a block ends in one of these kinds of statement."""
    if block and not hasattr(block[-1], "body"):
        return type(block[-1]) in ways_out
    return all(type(last) in ways_out for last in endings(block))
