"""The shapes of paths that miss a binding, and the rule that reports each."""

from __future__ import annotations

import ast
from collections.abc import Sequence

from ..symtable import Binding
from ..syntax import Node


class Shape:
    def __init__(self, code: str) -> None:
        self.code = code
        self.is_default = code != "SCO904"


AFTER_HANDLER = Shape("SCO503")  # a handler has deleted its name
NEVER_BOUND = Shape("SCO501")  # no binding can come first

# In real code, these are mostly bugs.
LONE_IF = Shape("SCO502")  # past an `if` with no other arm
BRANCH = Shape("SCO502")  # through a written arm that lacks the binding
OPEN_CHAIN = Shape("SCO502")  # past a chain whose last test only asks if something is set
SKIPPED_WALRUS = Shape("SCO502")
SEARCH = Shape("SCO502")  # out of a loop whose passes need not bind it
SKIPPED_ELSE = Shape("SCO502")  # by `break`, past the `else` that binds it
HANDLER_FALLS = Shape("SCO502")  # through a handler that goes on without binding it
SUPPRESSED = Shape("SCO502")
IN_HANDLER = Shape("SCO502")  # the handler reads what the failed `try` was to bind
IN_FINALLY = Shape("SCO502")
NO_EXCEPTION = Shape("SCO502")  # only a handler binds it
DELETED = Shape("SCO502")  # by `del`, on some paths
OPPOSITE = Shape("SCO502")  # the conditions of the read rule out every binding
NO_FIRST_VALUE = Shape("SCO502")  # a loop asks for a value that only an earlier pass leaves
HIDES_OUTER = Shape("SCO502")  # any miss, where the outer name would have served

# These are mostly ruled out by something that the function does not say.
CHAIN = Shape("SCO904")  # past a chain, `match` or row of `if`s that lists values
EMPTY_LOOP = Shape("SCO904")
BEST_SO_FAR = Shape("SCO904")  # out of a search for the least or greatest item
EARLIER_PASS = Shape("SCO904")  # a loop carries the value on purpose
RELATED_GUARD = Shape("SCO904")  # the read's condition seems to go with the binding's
MAY_EXIT = Shape("SCO904")  # the arm ends in a call that may not return
RARE_FAILURE = Shape("SCO904")  # by an exception from code that hardly raises it
STAGED_FAILURE = Shape("SCO904")  # a test provokes an exception in order to look at it
OPTIONAL_IMPORT = Shape("SCO904")  # the code imports what is available
UNSEEN_CHANGE = Shape("SCO904")  # a call changes a repeated condition, or a number is NaN
LATER_READ = Shape("SCO904")  # in a function that runs after a miss in the code around it
UNDECIDED = Shape("SCO904")  # there are too many paths to follow


class Miss:
    """`statement` has the supplier; `clause` is the test, arm or handler that avoids it."""

    def __init__(self, shape: Shape, statement: Node, clause: Node) -> None:
        self.shape = shape
        self.statement = statement
        self.clause = clause


class Event:
    """Something that happens on a path. `kind` is one of the names below."""

    TRUE, FALSE, ARM, RAISES, HANDLED, JUMPS, NO_PASS, LOOP_ENDS, SKIPPED, DELETES = range(10)

    def __init__(self, kind: int, node: Node) -> None:
        self.kind = kind
        self.node = node


class Failure:
    """A read that finds its variable unbound. `shape` is that of the path as a whole."""

    def __init__(
        self, read: ast.Name, shape: Shape, miss: Miss | None = None,
        supplier: Binding | None = None, deletion: Node = None, events: Sequence[Event] = (),
    ) -> None:
        self.read = read
        self.shape = shape
        self.miss = miss  # the one to blame
        self.supplier = supplier  # the binding that it avoids
        self.deletion = deletion  # the `del` target or the handler that unbinds the variable
        self.events = events
