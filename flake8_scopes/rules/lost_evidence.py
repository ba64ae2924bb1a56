"""The evidence that a function's local was meant to be an outer variable or an attribute."""

from __future__ import annotations

import ast

from ..facts import Facts
from ..meaning.names import receiver_of
from ..meaning.values import is_none, is_placeholder
from ..symtable import Binding, BindingKind, Scope, Symbol
from ..symtable.flags import FUNCTION, MODULE
from ..symtable.mangling import is_dunder
from ..syntax import FUNCTIONS, LOOPS, dotted_name, end, is_class_name, is_name, last_name, start
from .outer import is_script_temporary
from .usage import ancestors, unread_names, uses_last_value

_SAMPLE = 20
_OUTRIGHT = {BindingKind.ASSIGNMENT, BindingKind.WALRUS, BindingKind.IMPORT}
_VARIABLES = {
    BindingKind.ASSIGNMENT, BindingKind.WALRUS, BindingKind.ANNOTATION, BindingKind.PARAMETER,
}
_FORCED = {BindingKind.LOOP, BindingKind.HANDLER, BindingKind.CAPTURE, BindingKind.ANNOTATION}


def is_lost(facts: Facts, local: Symbol, outer: Symbol) -> bool:
    if not _may_be_meant(local) or not facts.once(_is_variable, outer):
        return False
    is_unfilled = facts.once(_is_unfilled, outer)
    if local.has(BindingKind.IMPORT) and not is_unfilled:
        starts_as_none = facts.once(_starts_as_none, outer)
        if not (starts_as_none and local.scope.declarations):
            return False  # it is there for its effect, or to get what the module may not have yet
    is_state = is_unfilled or bool(outer.outside_writers)
    if local.name in facts.once(_unread_names, local.scope):
        if is_state or (is_assigned_outright(local) and is_unread(facts, local)):
            return _is_needed(facts, local, outer, is_state)
        return _repeats_assignment(local, outer) and _is_needed(facts, local, outer, is_state)
    if not is_state or not outer.readers or facts.once(_writes_to_module, local.scope):
        return False
    if is_unfilled:
        if outer.has(BindingKind.IMPORT) and not local.has(BindingKind.IMPORT):
            return False  # it stands for a module, which whoever imports this one puts there
        return outer.scope.kind is MODULE or not _gives_result(facts, local)
    return _is_left_off_list(facts, local, outer) or _ends_with_store(facts, local)


def _may_be_meant(local: Symbol) -> bool:
    is_throwaway = not local.name.strip("_") or is_dunder(local.name)
    return local.scope.kind is FUNCTION and not is_throwaway and local.kinds.isdisjoint(_FORCED)


def is_assigned_outright(local: Symbol) -> bool:
    return _may_be_meant(local) and local.kinds <= _OUTRIGHT


def is_unread(facts: Facts, local: Symbol) -> bool:
    """Whether nothing reads it, although the syntax does not ask for a name there."""
    return local.name in facts.once(_unread_names, local.scope) and not any(
        binding.is_unpacked or type(binding.value) in (ast.Yield, ast.YieldFrom)
        for binding in local.bindings
    )


def is_test(function: Scope) -> bool:
    return function.name.partition("_")[0] == "test"


def is_meant_for_attribute(facts: Facts, local: Symbol) -> bool:
    """Whether a method's unread local gets a value that is only good for being stored."""
    method = local.scope
    if not is_assigned_outright(local) or not is_unread(facts, local) or is_test(method):
        return False
    return all(_is_for_storing(method, binding) for binding in local.bindings)


def _is_for_storing(method: Scope, binding: Binding) -> bool:
    value = binding.value
    if len(getattr(binding.owner, "targets", ())) > 1:
        return False  # `size = self.size = 0`
    if type(value) is ast.Await:
        value = value.value
    if type(value) is ast.Call:  # most are made for their effect
        return is_class_name(last_name(value.func)) or binding.owner is method.node.body[-1]
    while isinstance(value, (ast.Attribute, ast.Subscript)):
        value = value.value
    return bool(value) and not is_name(value, str(receiver_of(method)))  # a shorthand, left unused


def _unread_names(facts: Facts, function: Scope) -> set[str]:
    return unread_names(function)


def _is_variable(facts: Facts, outer: Symbol) -> bool:
    if outer.outside_writers or not outer.kinds.isdisjoint(_VARIABLES):
        return True
    return outer.scope.kind is not MODULE and outer.has(BindingKind.LOOP)


def _starts_as_none(facts: Facts, outer: Symbol) -> bool:
    values = [binding for binding in outer.bindings if binding.kind is not BindingKind.ANNOTATION]
    if not any(map(is_none, values)):
        return False
    for_type_checkers = facts.meaning.runtime.type_checking
    return all(is_none(binding) or binding.node in for_type_checkers for binding in values)


def _is_unfilled(facts: Facts, outer: Symbol) -> bool:
    """Whether the variable is a `None` that nothing in the file replaces."""
    return facts.once(_starts_as_none, outer) and all(map(is_none, outer.outside_bindings))


def _is_needed(facts: Facts, local: Symbol, outer: Symbol, is_state: bool) -> bool:
    """Whether some code would get the value if the outer variable were assigned."""
    if outer.scope.kind is not MODULE:
        return bool(outer.readers) and (is_state or _is_read_after_helper(local.scope, outer))
    if outer.has(BindingKind.LOOP) or is_script_temporary(facts, outer):
        return facts.once(_is_read_by_function, outer)
    return True


def _is_read_by_function(facts: Facts, outer: Symbol) -> bool:
    return any(reader.kind is FUNCTION for reader in outer.readers)


def _is_read_after_helper(function: Scope, outer: Symbol) -> bool:
    """False if the enclosing function only starts to use the name when it is done with a helper."""
    helper = next(scope for scope in function.outwards() if scope.outer is outer.scope)
    first = outer.first_binding
    if start(first.node) < start(helper.node) or is_placeholder(first):
        return True
    uses = outer.scope.symbol(outer.scope.mangle(helper.name)).reads
    return outer.readers != [outer.scope] or (bool(uses) and start(uses[-1]) > start(first.node))


def _repeats_assignment(local: Symbol, outer: Symbol) -> bool:
    """Whether a helper unpacks the same call as its function, whose one value is then stale."""
    if outer.scope.kind is MODULE or len(outer.bindings) > 1:
        return False
    callee = _callee(outer.bindings[0])
    is_read_later = bool(outer.reads) and start(outer.reads[-1]) > end(local.scope.node)
    is_earlier = start(outer.bindings[0].node) < start(local.scope.node)
    return bool(callee) and callee == _callee(local.bindings[0]) and is_earlier and is_read_later


def _callee(binding: Binding) -> str:
    return dotted_name(getattr(getattr(binding.owner, "value", None), "func", None))


def _writes_to_module(facts: Facts, function: Scope) -> bool:
    """Whether it can publish its locals through `globals()` or `sys.modules[__name__]`."""
    if "globals" in function.unproven:
        return True
    reads = function.symbol("__name__").reads
    return any(type(facts.ancestry.parent(read)) is ast.Subscript for read in reads)


def _gives_result(facts: Facts, local: Symbol) -> bool:
    """Whether a helper makes its result from its variable, for a caller that uses it."""
    is_returned = any(
        type(node) in (ast.Return, ast.Yield)
        for read in local.reads[-_SAMPLE:] for node in ancestors(facts, read)
    )
    return is_returned and facts.once(_is_result_used, local.scope)


def _is_result_used(facts: Facts, helper: Scope) -> bool:
    for use in helper.outer.symbol(helper.outer.mangle(helper.name)).reads:
        # It is called, or passed as to `map`; either way the call's value is what counts.
        around = (node for node in ancestors(facts, use) if type(node) is not ast.Await)
        if type(next(around)) is ast.Call and type(next(around)) is not ast.Expr:
            return True
    return False


def _is_left_off_list(facts: Facts, local: Symbol, outer: Symbol) -> bool:
    """Whether another function assigns it along with a variable that this one does declare."""
    writers = outer.outside_writers[:_SAMPLE]
    return any(facts.once(_share_a_variable, (local.scope, writer)) for writer in writers)


def _share_a_variable(facts: Facts, functions: tuple[Scope, Scope]) -> bool:
    function, other = functions
    shared = function.declarations.keys() & other.declarations.keys()
    return any(name in function.writes for name in shared)


def _ends_with_store(facts: Facts, local: Symbol) -> bool:
    """Whether the last value that the function stores is one that it cannot read."""
    last = local.bindings[-1]
    if not local.reads or local.name in local.scope.cells or not last.value:
        return False
    if uses_last_value(local):
        return False
    holder = next(
        (node for node in ancestors(facts, last.node) if isinstance(node, LOOPS + FUNCTIONS)), None
    )
    return holder is local.scope.node
