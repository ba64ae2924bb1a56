"""What this layer tells the rules."""

import ast

from ..symtable import Scope, Symbol
from ..syntax import Node


class LateRead:
    """A read in a function that runs when an outer variable is not what the author expects."""

    def __init__(
        self, reader: Scope, variable: Symbol, read: ast.Name, cause: Node, escape: str = ""
    ) -> None:
        self.reader = reader
        self.variable = variable
        self.read = read
        self.cause = cause  # the loop's rebinding, the handler that deletes it, or an early call
        self.escape = escape  # how the closure gets out, such as "yielded"
