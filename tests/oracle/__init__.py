"""Compare our symbol table with the compiler of the running interpreter."""

import warnings

from . import opcodes, tables


def differences(source):
    """How our table differs from the compiler's. Raises SyntaxError if it refuses `source`."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return tables.differences(source) + opcodes.differences(source)
