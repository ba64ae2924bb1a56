"""Writes through `locals()`, `vars()` and `exec()`."""

from __future__ import annotations

import ast
import warnings
from collections.abc import Iterator

from ..facts import Facts
from ..meaning.names import qualified_name
from ..reports import Report, Rule
from ..symtable import Scope, analyze
from ..symtable.flags import CLASS, FUNCTION
from ..syntax import Node, end, last_name, start, string_value
from .wording import describe


class _Write:
    def __init__(self, node: Node, keys: list[str] | None) -> None:
        self.node = node
        self.keys = keys  # None if they are computed


@Rule(
    "SCO306", "write through locals() that lookups ignore",
    why="""
        A function's variables are not stored in the mapping that `locals()` or `vars()` returns,
        so writing to it, or running `exec("x = ...")`, changes no variable. In a class body the
        mapping is the real namespace, and an entry takes the place of an enclosing function's
        variable, even one declared `nonlocal`. Silent at module level, for copies, and for
        mappings that are used as data.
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
    for scope in facts.scopes:
        reads = scope.unproven
        if "locals" in reads or "vars" in reads or "exec" in reads:
            if scope.kind is FUNCTION:
                yield from _in_function(facts, scope)
                yield from _executed(facts, scope)
            elif scope.kind is CLASS:
                yield from _in_class(facts, scope)


def _builtin_calls(facts: Facts, scope: Scope, *names: str) -> list[ast.Call]:
    reads = [read for name in names for read in scope.reads.get(name, ())]
    calls = (
        facts.ancestry.call_of(read) for read in reads if qualified_name(scope, read) == read.id
    )
    return sorted(filter(None, calls), key=start)


def _namespace_uses(facts: Facts, scope: Scope) -> list[_Write | None]:
    """Every use of the scope's namespace mapping: a write, or None for any other."""
    mappings: list[Node] = []
    for call in _builtin_calls(facts, scope, "locals", "vars"):
        parent = facts.ancestry.parent(call)
        if call.args:
            continue
        if type(parent) is ast.Assign and [type(target) for target in parent.targets] == [ast.Name]:
            alias = scope.symbol(scope.mangle(last_name(parent.targets[0])))
            if len(alias.bindings) == 1 and alias.name not in scope.cells:
                mappings += alias.reads
                continue
        mappings.append(call)
    return [_as_write(facts, mapping) for mapping in mappings]


def _as_write(facts: Facts, mapping: Node) -> _Write | None:
    parent = facts.ancestry.parent(mapping)
    keys: list[Node]
    if (
        type(parent) is ast.Subscript
        and parent.value is mapping
        and type(parent.ctx) is not ast.Load
    ):
        keys = [parent.slice]
    elif type(parent) is ast.Attribute and (call := facts.ancestry.call_of(parent)):
        if parent.attr == "update":
            keys = [ast.Constant(keyword.arg) for keyword in call.keywords]
            keys += [key for argument in call.args for key in getattr(argument, "keys", [None])]
        elif parent.attr in ("setdefault", "__setitem__"):
            keys = call.args[:1]
        else:
            return None
    else:
        return None
    names = [string_value(key) for key in keys]
    return _Write(mapping, None if None in names else [str(name) for name in names])


def _in_function(facts: Facts, scope: Scope) -> Iterator[Report]:
    uses = _namespace_uses(facts, scope)
    is_data = None in uses or "eval" in scope.reads or "exec" in scope.reads
    for write in filter(None, uses):
        looked_up = [key for key in write.keys or () if _read_after(scope, key, write.node)]
        if looked_up and not (is_data and type(write.node) is ast.Name):
            name, effect = looked_up[0], f"does not change {looked_up[0]!r}"
        elif is_data or (write.keys and all(key.startswith("__") for key in write.keys)):
            continue  # dunder keys, such as `__tracebackhide__`, are for tools that inspect frames
        else:
            name, effect = "locals", "changes no variable"
        yield Report(
            scope, name, write.node,
            f"writing to locals() {effect}, as {describe(scope)} does not keep its variables "
            "there; assign the name directly, or use a dictionary",
            at_name=False,
        )


def _read_after(scope: Scope, name: str, node: Node) -> ast.Name | None:
    reads = [read for inner in scope.subtree() for read in inner.reads.get(name, ())
             if inner.owner_of(name).encloses(scope)]
    return min((read for read in reads if start(read) >= end(node)), key=start, default=None)


def _executed(facts: Facts, scope: Scope) -> Iterator[Report]:
    for call in _builtin_calls(facts, scope, "exec"):
        namespaces = [last_name(getattr(argument, "func", None)) for argument in call.args[1:]]
        if not call.args or call.keywords or namespaces[-1:] not in ([], ["locals"], ["vars"]):
            continue
        for name in _assigned_by(call.args[0]):
            read = _read_after(scope, name, call)
            if read and not _is_rebound(scope, name, call, read):
                yield Report(
                    scope, name, call,
                    f"exec() assigns {name!r} in a copy of the locals, so line {read.lineno} does "
                    "not see it; pass exec() a dictionary and read the value from that",
                    at_name=False,
                )


def _is_rebound(scope: Scope, name: str, call: Node, read: Node) -> bool:
    return any(start(call) < start(node) < start(read) for node, _ in scope.writes.get(name, ()))


def _assigned_by(code: Node) -> list[str]:
    """The locals that a piece of source binds. It is parsed, never run."""
    while type(code) is ast.BinOp:  # "x = " + text, or "x = %r" % value
        code = code.left
    pieces = code.values if type(code) is ast.JoinedStr else [code]
    text = "".join(string_value(piece) or "_0" for piece in pieces).replace("%", "_")
    for candidate in (text, f"{text} _0"):
        try:
            with warnings.catch_warnings(action="ignore"):
                module = analyze(candidate.strip())
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            continue
        return [name for name in module.writes if name not in module.declarations]
    return []


def _in_class(facts: Facts, scope: Scope) -> Iterator[Report]:
    for write in filter(None, _namespace_uses(facts, scope)):
        for name in write.keys or ():
            if scope.declares(name, "global"):
                effect = f"is ignored by reads, as {name!r} is declared global"
            elif scope.symbol(name).is_free() and (name in scope.reads or name in scope.writes):
                effect = f"makes reads in the class body miss the enclosing function's {name!r}"
            else:
                continue
            yield Report(
                scope, name, write.node,
                f"writing {name!r} to the class's locals() {effect}; use another name",
                at_name=False,
            )
