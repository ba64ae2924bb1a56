"""Phrases that several messages, and the explainer, share."""

from ..facts import Facts
from ..reports import Mark
from ..symtable import Binding, Scope, Symbol
from ..symtable.flags import CLASS, FUNCTION, MODULE, TYPE_ALIAS, TYPE_PARAMETERS, TYPE_VARIABLE
from ..syntax import Node


def describe(scope: Scope) -> str:
    if scope.kind is FUNCTION:
        return f"{scope.name}()"
    if scope.kind is CLASS:
        return f"class {scope.name}"
    if scope.name == "<genexpr>":
        return "the generator expression"
    if scope.kind in (TYPE_PARAMETERS, TYPE_ALIAS, TYPE_VARIABLE):
        return f"the {scope.kind.value} scope of {scope.name}"
    return f"the {scope.kind.value}"


def outer_variable(symbol: Symbol, name: str) -> str:
    """Such as: the module's 'size' on $outer. `outer_place` is the place for it."""
    owner = "the module" if symbol.scope.kind is MODULE else describe(symbol.scope)
    return f"{owner}'s {name!r} on $outer"


def outer_place(symbol: Symbol) -> dict[str, Mark]:
    return {"outer": mark_of(symbol.all_bindings[0], "the outer name")}


def mark_of(binding: Binding, label: str) -> Mark:
    return Mark(binding.node, label, binding.name)


def error_raised(facts: Facts, variable: Symbol, read: Node) -> str:
    """The exception of an unbound read. Only a function's own code raises the specific one."""
    scope = variable.scope
    if scope.kind in (MODULE, CLASS):
        return "NameError"
    readers = [] if read in variable.reads else variable.readers
    inner = next((s for s in readers if read in s.reads[variable.name]), scope)
    is_inlined = facts.version >= (3, 12) and all(
        outer.is_eager_comprehension for outer in inner.outwards() if not outer.encloses(scope)
    )
    return "UnboundLocalError" if inner is scope or is_inlined else "NameError"


def keyword_of(statement: Node) -> str:
    return type(statement).__name__.lower().removeprefix("async")
