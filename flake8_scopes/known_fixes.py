"""Calls that read their caller's variables by name."""

# With no argument, or for `eval` and `exec` with only the code.
NAMESPACE_READERS = frozenset(["breakpoint", "dir", "locals", "vars"])
CODE_RUNNERS = frozenset(["eval", "exec"])
FRAME_READERS = frozenset([
    "IPython.embed", "inspect.currentframe", "inspect.stack", "ipdb.set_trace", "pdb.set_trace",
    "sys._getframe",
])
# Functions and methods of pandas and numexpr that look up the names in a string.
EXPRESSION_RUNNERS = frozenset(["eval", "evaluate", "query"])
