"""Names in `case` patterns that capture, where a comparison was meant."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..facts import Facts
from ..known.values import DATA_TYPES
from ..meaning.names import variable_of
from ..meaning.values import literal_type
from ..reports import Report, Rule
from ..symtable import Binding, BindingKind, Scope, Symbol
from ..syntax import Node
from .outer import hidden_variable
from .wording import mark_of


@Rule(
    "SCO204", "pattern captures a constant or a class",
    why="""
        A bare name in a pattern compares nothing: it matches any value and assigns it to the
        name. Reported when the name is that of a capitalised constant or class. If the case does
        not use the value, also for builtin types, other constants, names in capitals, and a
        parameter or local that nothing else reads.
    """,
    faulty="""
        NOT_FOUND = 404
        def is_missing(reply):
            match reply:
                case {"status": NOT_FOUND}:
                    return True
            return False
    """,
    repaired="""
        NOT_FOUND = 404
        def is_missing(reply):
            match reply:
                case {"status": status} if status == NOT_FOUND:
                    return True
            return False
    """,
)
def pattern_captures_constant(facts: Facts) -> Iterator[Report]:
    for scope, _, node, _ in facts.table.captures:
        if type(node) is ast.MatchAs and not node.pattern:
            variable = variable_of(scope, str(node.name))
            meant = facts.once(_other_meaning, variable)
            if _is_mistake(facts, variable, node, meant):
                yield _report(scope, node, meant)


def _other_meaning(facts: Facts, variable: Symbol) -> Binding | None:
    """The binding that the name would stand for without the captures."""
    for symbol in variable, hidden_variable(facts, variable):
        for first in symbol.all_bindings[:1] if symbol else ():
            if first.kind is not BindingKind.CAPTURE:
                return first
    return None


def _is_mistake(facts: Facts, variable: Symbol, capture: Node, meant: Binding | None) -> bool:
    word = capture.name.lstrip("_")
    is_capitalised = len(word) > 1 and word[0].isupper()
    if meant and is_capitalised:
        return True
    if not meant:
        is_builtin = capture.name in DATA_TYPES or (is_capitalised and word in facts.builtins)
        is_comparable = is_builtin or (is_capitalised and word.isupper())
    elif meant in variable.bindings[:1]:
        is_comparable = meant.kind is BindingKind.PARAMETER or bool(meant.value)
    else:
        is_comparable = meant.kind is BindingKind.CLASS or bool(literal_type(meant))
    return is_comparable and not variable.readers


def _report(scope: Scope, capture: Node, meant: Binding | None) -> Report:
    name = capture.name
    if meant and not meant.imported:
        is_class = meant.kind is BindingKind.CLASS
    else:
        is_class = not name.isupper()
    return Report(
        scope, name, capture,
        f"{name!r} captures any value instead of matching{' that of $meant' if meant else ''}",
        f"write '{name}()' to test for the class" if is_class
        else "use a dotted name, or compare in an 'if' guard",
        places={"meant": mark_of(meant, "not compared with")} if meant else {},
    )
