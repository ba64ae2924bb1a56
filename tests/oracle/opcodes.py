"""Every occurrence of a name against the instruction that the compiler picks for it."""

import ast
import dis
import re
import types
from collections import defaultdict

from flake8_scopes import Resolution, ScopeKind, analyze

from .inlining import colliding_names, frame_of, inlined_into, is_captured_by_another_frame

FAMILY = re.compile(
    r"(?:LOAD|STORE|DELETE)_(FAST|DEREF|GLOBAL|NAME|CLASSDEREF|FROM_DICT_OR_\w+?)"
    r"(?:_CHECK|_BORROW)?"
)
CLASS_THEN_CELL = {"CLASSDEREF", "FROM_DICT_OR_DEREF"}


def differences(source):
    tree = ast.parse(source)
    module = analyze(tree)
    lines = _give_each_name_its_own_line(tree)
    try:
        families = _families(compile(tree, "<oracle>", "exec", dont_inherit=True, optimize=0))
    except SystemError:  # a compiler fault with class cells in inlined comprehensions
        return []
    skipped = colliding_names(module)
    augmented = {node.target for node in ast.walk(tree) if isinstance(node, ast.AugAssign)}
    found = []
    for node, (scope, name) in _occurrences(module, lines).items():
        actual = families[node.lineno, name]
        expected = _expected(scope, name, isinstance(node.ctx, ast.Load), node in augmented)
        if len(actual) > 1 and "FAST" not in expected:
            actual = actual - {"FAST"}  # from 3.13 a cell is handed to a closure by a fast load
        if name not in skipped and not actual <= expected:
            found.append(f"{name!r} on line {lines[node]}: ours {expected}, compiled {actual}")
        other = families[node.lineno, node.id]
        if other and not actual:
            found.append(f"{node.id!r} on line {lines[node]}: wrongly mangled to {name!r}")
    return found


def _give_each_name_its_own_line(tree):
    """Return the original lines."""
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    lines = {node: node.lineno for node in names}
    for number, node in enumerate(names, 1_000_000):
        node.lineno = node.end_lineno = number
    return lines


def _families(code):
    found = defaultdict(set)
    codes = [code]
    for current in codes:
        codes += [const for const in current.co_consts if isinstance(const, types.CodeType)]
        for instruction in dis.get_instructions(current):
            if match := FAMILY.fullmatch(instruction.opname):
                found[instruction.positions.lineno, instruction.argval].add(match[1])
    return found


def _occurrences(module, names):
    """Children come later, so a comprehension's `:=` ends up with the comprehension."""
    return {
        node: (scope, name)
        for scope in module.table.scopes
        for name, symbol in scope.symbols.items()
        for node in [*symbol.reads, *(binding.node for binding in symbol.bindings)]
        if node in names
    }


def _expected(scope, name, is_load, is_augmented):
    resolution = scope.symbol(name).resolution
    frame = frame_of(scope)
    if resolution is Resolution.GLOBAL_EXPLICIT:
        return {"GLOBAL"}
    if resolution is Resolution.GLOBAL_IMPLICIT:
        if scope.seen_class:
            return {"FROM_DICT_OR_GLOBALS"}
        if frame.kind is ScopeKind.MODULE:
            return {"NAME"} if scope is frame else {"NAME", "GLOBAL"}
        return {"NAME"} if scope.kind is ScopeKind.CLASS else {"GLOBAL"}
    if resolution is Resolution.FREE and (scope.kind is ScopeKind.CLASS or scope.seen_class):
        if is_augmented:
            return {"DEREF", *CLASS_THEN_CELL}
        return CLASS_THEN_CELL if is_load else {"DEREF"}
    owner = scope.owner_of(name)
    if owner.kind in (ScopeKind.MODULE, ScopeKind.CLASS) and owner is scope:
        return {"NAME"}
    if frame_of(owner) is not frame or is_captured_by_another_frame(owner, name):
        return {"DEREF", *CLASS_THEN_CELL} if scope.seen_class else {"DEREF"}
    # Variables of one name share a slot in a frame, so a cell among them may make cells of all.
    sharers = [frame, *inlined_into(frame)]
    return {"FAST", "DEREF"} if any(name in other.cells for other in sharers) else {"FAST"}
