"""Every symbol's flags and resolution against the standard library's `symtable`."""

import _symtable
import symtable
from collections import Counter
from importlib.util import decode_source

from flake8_scopes import Flag, Resolution, analyze

from .inlining import colliding_names, inlined_into, is_captured_by_another_frame, is_inlined

SYNTHETIC = {"__type_params__", "__classdict__", "__conditional_annotations__"}
COMPARED_FLAGS = sum(Flag)
VARIABLES = {Resolution.LOCAL, Resolution.CELL}


def differences(source):
    text = decode_source(source) if isinstance(source, bytes) else source
    theirs = symtable.symtable(text, "<oracle>", "exec")._table
    module = analyze(source)
    return _compare(module, theirs, colliding_names(module))


def _compare(scope, table, skipped):
    found = _compare_symbols(scope, table, skipped)
    frames = [scope, *inlined_into(scope)]
    ours = [child for frame in frames for child in frame.children if not is_inlined(child)]
    theirs = {}
    for child in table.children:
        theirs.setdefault((child.name.strip("<>"), child.lineno), []).append(child)
    for child in ours:
        candidates = theirs.get((child.name.strip("<>"), child.lineno), [])
        if not candidates:
            found.append(f"{child} has no table")
            continue
        # Scopes that share a name and a line come in an order that varies with the version.
        results = []
        for candidate in candidates:
            results.append((_compare(child, candidate, skipped), candidate))
            if not results[-1][0]:
                break
        best, match = min(results, key=lambda result: len(result[0]))
        candidates.remove(match)
        found += best
    for (name, line), unmatched in theirs.items():
        # The compiler makes an annotation scope for every def; we only where there is work.
        if any(name != "__annotate__" or _their_symbols(child) for child in unmatched):
            found.append(f"no scope for table {name} on line {line}")
    return found


def _their_symbols(table):
    return {
        name: (Flag(bits & COMPARED_FLAGS), Resolution(bits >> _symtable.SCOPE_OFF & 15))
        for name, bits in table.symbols.items()
        if not name.startswith(".") and name not in SYNTHETIC
    }


def _compare_symbols(scope, table, skipped):
    theirs = _their_symbols(table)
    merged = inlined_into(scope)
    merged_names = Counter(name for inner in merged for name in inner.symbols)
    ours = scope.symbols
    found = []
    for name in sorted({*theirs, *ours, *merged_names} - SYNTHETIC - skipped):
        expected = _expected(ours[name]) if name in ours else None
        actual = theirs.get(name)
        if name in merged_names:
            agrees = actual and _agrees_after_merge(expected, actual, name, merged)
        else:
            agrees = expected == actual
        if not agrees:
            found.append(f"{name!r} in {scope}: ours {expected}, the compiler's {actual}")
    return found


def _expected(symbol):
    resolution = symbol.resolution
    if symbol.is_cell() and not is_captured_by_another_frame(symbol.scope, symbol.name):
        resolution = Resolution.LOCAL
    return symbol.flags, resolution


def _agrees_after_merge(own, actual, name, merged):
    """A merged name keeps the parent's entry, or else takes that of a comprehension."""
    copies = [_expected(inner.symbols[name]) for inner in merged if name in inner.symbols]
    is_shared_cell = any(resolution is Resolution.CELL for _, resolution in copies)
    for flags, resolution in [own] if own and own[0] else copies:
        # Variables of one name share a slot, which only a function turns into a cell.
        resolutions = VARIABLES if is_shared_cell and resolution in VARIABLES else {resolution}
        if (flags ^ actual[0]) & ~Flag.DEF_FREE_CLASS == 0 and actual[1] in resolutions:
            return True
    return False
