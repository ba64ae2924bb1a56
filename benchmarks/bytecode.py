"""Compiled code in a form that leaves out positions, and how a global is looked up."""

import ast
import dis
import warnings
from bisect import bisect_left
from types import CodeType

# The pushing of NULL before a call is part of LOAD_GLOBAL, but follows LOAD_NAME.
_FILLERS = {"EXTENDED_ARG", "NOP", "NOT_TAKEN", "PUSH_NULL"}


def compiled(source: bytes) -> CodeType | None:
    """With everything on one line, as lines steer the optimiser. None if Python refuses it."""
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, "<source>", "exec", dont_inherit=True)
            tree = ast.parse(source)
            for node in ast.walk(tree):
                for field in node._attributes:
                    setattr(node, field, 1)
            return compile(tree, "<source>", "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, SystemError):
        return None


def outline(code: CodeType) -> tuple[object, ...]:
    """Equal for two pieces of code that differ only in equivalent ways to reach a global."""
    steps = [step for step in dis.get_instructions(code) if step.opname not in _FILLERS]
    offsets = [step.offset for step in steps]
    is_module = code.co_name == "<module>"
    attributes = {step.argval for step in steps if step.opname == "STORE_NAME" and not is_module}

    def describe(step: dis.Instruction) -> tuple[str, object]:
        opname, value = step.opname, step.argval
        if is_module or (opname == "LOAD_NAME" and value not in attributes):
            opname = opname.replace("_NAME", "_GLOBAL")
        if step.opcode in dis.hasjrel:
            return opname, bisect_left(offsets, value)
        if isinstance(value, CodeType):
            return opname, outline(value)
        return opname, value if isinstance(value, frozenset) else repr(value)

    handlers = [
        [bisect_left(offsets, offset) for offset in (entry.start, entry.end, entry.target)]
        for entry in dis.Bytecode(code).exception_entries  # type: ignore[attr-defined]
    ]
    # A function's docstring is its first constant, and no instruction loads it.
    docstring = [value for value in code.co_consts[:1] if isinstance(value, str)]
    names = code.co_qualname, code.co_varnames, code.co_cellvars, code.co_freevars
    return names, code.co_flags, docstring, handlers, [describe(step) for step in steps]
