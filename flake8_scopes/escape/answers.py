"""What this layer tells the rules."""

from __future__ import annotations

import ast
from typing import Literal

from ..symtable import Scope, Symbol
from ..syntax import Node

Route = Literal[
    "stored", "named", "passed", "decorated", "collected", "yielded", "returned", "used",
]


class Escape:
    """A way out of a region. `holder` names the object, variable or callee, if it has a name."""

    def __init__(
        self, site: Node, route: Route, holder: str = "", *, is_sure: bool = True,
        is_slot: bool = False, next_read: Node | None = None,
    ) -> None:
        self.site = site
        self.route = route
        self.holder = holder
        self.is_sure = is_sure
        self.is_slot = is_slot  # each run of `site` replaces what the last one left
        self.next_read = next_read  # where the next pass picks it up


class LateRead:
    """A read in a closure that runs after an outer variable has been rebound or deleted."""

    def __init__(
        self, reader: Scope, variable: Symbol, read: ast.Name, cause: Node,
        escape: Escape | None = None, can_freeze: bool = False,
    ) -> None:
        self.reader = reader
        self.variable = variable
        self.read = read
        self.cause = cause  # the loop's rebinding, or the handler that deletes it
        self.escape = escape  # None for a closure that is made after the handler
        self.can_freeze = can_freeze  # whether the parameter `name=name` would mend it
