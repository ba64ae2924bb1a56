"""Writes through `locals()`, `vars()` and `exec()`."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..facts import Facts
from ..meaning.mappings import EXEC, LOOKUP, WRITE, Use
from ..reports import Mark, Report, Rule
from ..symtable import Scope
from ..symtable.flags import CLASS, FUNCTION
from ..syntax import end, is_name, start, string_value, walk

if TYPE_CHECKING:
    from .futile_writes import Miss


@Rule(
    "SCO306", "write through locals() that lookups ignore",
    why="""
        A function's variables are not stored in the mapping that `locals()` or `vars()` returns,
        so writing to it, or running `exec("x = ...")`, changes no variable. From Python 3.13 each
        call gives a new mapping, so a later `locals()` or `eval()` misses the write too. In a
        class body the mapping is the real namespace, and an entry hides an enclosing function's
        variable, even one declared `nonlocal`. Silent unless a later read expects the write.
    """,
    faulty="""
        def connect(overrides):
            port = 80
            locals().update(overrides)
            return port
    """,
    repaired="""
        def connect(overrides):
            port = overrides.get("port", 80)
            return port
    """,
    repeats=True,
)
def write_through_locals(facts: Facts) -> Iterator[Report]:
    for scope in facts.table.looking_up(("locals", "vars", "exec")):
        uses = facts.meaning.mappings.uses_of_locals(scope)
        if scope.kind is CLASS:
            for use in uses:
                yield from _in_class(facts, scope, use)
        elif scope.kind is FUNCTION and any(use.action in (WRITE, EXEC) for use in uses):
            from .futile_writes import Writes

            for miss in Writes(facts, scope, uses).misses():
                yield _in_function(scope, miss)


def _in_function(scope: Scope, miss: Miss) -> Report:
    is_exec = miss.write.action == EXEC
    what = repr(miss.name) if miss.name else "it"
    advice = "pass exec() a dictionary and read that" if is_exec else "use a dictionary"
    if use := miss.later_use:
        writer = "what exec() binds" if is_exec else "a write to locals()"
        is_error = use.action == LOOKUP and type(use.node) is ast.Subscript
        effect = f"raises KeyError for {what}" if is_error else f"misses {what}"
        problem = f"from Python 3.13 {writer} is lost, so $read {effect}"
    elif is_exec:
        problem = f"exec() binds {what} in a copy of the locals, which $read does not see"
    elif miss.name:
        problem = f"writing to locals() does not change the {what} that $read reads"
        # Assigning an outer variable's name would make it local in all of the function.
        variable = scope.find(miss.name)
        can_assign = not variable or variable.scope is scope or miss.name in scope.declarations
        advice = f"write '{miss.name} = ...'" if can_assign else "assign a local of another name"
    else:
        problem = "writing to locals() in a function changes no variable, so $read does not see it"
    return Report(
        scope, miss.name or "locals", miss.write.node, problem, advice,
        places={"read": Mark(miss.read, "this does not see the write")}, at_name=False,
    )


def _in_class(facts: Facts, scope: Scope, use: Use) -> Iterator[Report]:
    for name in filter(None, map(string_value, use.keys)) if use.action == WRITE else ():
        symbol = scope.symbol(name)
        if not symbol.reads or start(symbol.reads[-1]) < end(use.node):
            continue
        if scope.declares(name, "global"):
            effect = f"$read ignores this entry in locals(), as {name!r} is declared global"
        elif symbol.is_free() and not _is_copy(facts, use, name):
            effect = f"this entry in locals() hides the enclosing function's {name!r} from $read"
        else:
            continue
        yield Report(
            scope, name, use.node, effect, "use another key",
            places={"read": Mark(symbol.reads[-1], f"{name!r} is read here")}, at_name=False,
        )


def _is_copy(facts: Facts, write: Use, name: str) -> bool:
    """`locals()["size"] = size` is how a class gets an attribute named like a free variable."""
    return any(is_name(node, name) for node in walk(facts.ancestry.parent(write.node)))
