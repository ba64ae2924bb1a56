"""What this layer tells the rules."""

import ast
import enum

from ..symtable import Scope, Symbol
from ..syntax import Node


class Certainty(enum.IntEnum):
    """How sure it is that a read finds its variable unbound, surest first."""

    DELETED_BY_HANDLER = 1
    NEVER_BOUND = 2
    SPELLED_OUT = 3
    POSSIBLE = 4
    RULED_OUT = 5


class Failure:
    """A read that finds its variable unbound."""

    def __init__(
        self, read: ast.Name, certainty: Certainty, deletion: Node = None, when: str = ""
    ) -> None:
        self.read = read
        self.certainty = certainty
        self.deletion = deletion  # the `del` target or the handler that unbinds the variable
        self.when = when  # how the path misses the binding, such as "when the handler ... runs"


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
