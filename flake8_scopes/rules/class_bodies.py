"""Class variables are not found the way a function's are: three surprises."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..facts import Facts
from ..known import CLASS_ATTRIBUTES, FOREIGN_BUILTINS
from ..meaning.values import literal_type
from ..reports import Report, Rule
from ..symtable import Binding, BindingKind, Scope, Symbol
from ..symtable.bindings import DEFINING
from ..symtable.flags import CLASS, COMPREHENSION, FUNCTION, LAMBDA, TYPE_SCOPES
from ..syntax import UNKNOWN, is_name, literal
from .hidden_attributes import class_reads
from .misfits import builtin_cannot_serve, cannot_serve, is_called, is_type, misfit
from .wording import describe, mark_of, outer_place, outer_variable

_SAMPLE = 10


@Rule(
    "SCO301", "class body skips the enclosing function's variable",
    why="""
        A name that a class body binds anywhere, even by a bare annotation or a later `def`, is
        looked up in the class and then in globals. The enclosing function is skipped, so the read
        raises NameError or quietly finds a global. Copying a global with `x = x` is fine, and so
        is a read that the function's variable could not have served.
    """,
    faulty="""
        def make_serializer(model):
            class Meta:
                model = model
            return Meta
    """,
    repaired="""
        def make_serializer(model_class):
            class Meta:
                model = model_class
            return Meta
    """,
)
def skipped_enclosing_variable(facts: Facts) -> Iterator[Report]:
    for scope in facts.classes:
        for name, owner in scope.hidden.items():
            if scope.owns(name) and (read := _first_unbound_read(facts, scope.symbol(name))):
                outer = owner.symbol(name)
                is_global = facts.meaning.namespaces.is_global(name)
                if not is_global or not _wants_the_global(facts, scope, outer, read):
                    yield Report(
                        scope, read.id, read,
                        f"the class binds {read.id!r} too, so this skips "
                        f"{outer_variable(outer, read.id)} and "
                        f"{'finds the global' if is_global else 'raises NameError'}",
                        "rename one of them", places=outer_place(outer),
                    )


def _first_unbound_read(facts: Facts, attribute: Symbol) -> ast.Name | None:
    flow = facts.flow
    if attribute.name in CLASS_ATTRIBUTES or flow.meaning.mappings.is_open(attribute.scope):
        return None
    if failure := facts.unbound.failure(attribute):
        return failure.read
    for reader, read in class_reads(facts, attribute):
        if reader.kind in TYPE_SCOPES and not reader.runs_in_place:
            reach = flow.reach(attribute, reader, read)
            return read if reach and reach.is_never_bound else None
    return None


def _wants_the_global(facts: Facts, class_: Scope, outer: Symbol, read: ast.Name) -> bool:
    """Whether the skipped variable is the same thing as the global, or is of no use here."""
    module = facts.module.symbol(outer.name)
    if module.bindings and all(_is_copy(binding, module) for binding in outer.bindings[:_SAMPLE]):
        return True
    reach = not outer.outside_writers and facts.flow.reach(outer, class_, class_.node)
    return bool(reach and reach.is_never_bound) or cannot_serve(facts, outer, read)


@Rule(
    "SCO302", "comprehension or lambda cannot see a class variable",
    why="""
        A comprehension, generator expression or lambda is a scope of its own, and scopes inside
        a class skip the class's variables. Only the first iterable and a lambda's defaults are
        evaluated in the class body. If a global, builtin or enclosing variable has the name too,
        only a comprehension that evidently wants an earlier class variable is reported.
    """,
    faulty="""
        class Endpoints:
            prefix = "/api/"
            paths = [prefix + noun for noun in ("users", "teams")]
    """,
    repaired="""
        PREFIX = "/api/"
        class Endpoints:
            paths = [PREFIX + noun for noun in ("users", "teams")]
    """,
)
def invisible_class_variable(facts: Facts) -> Iterator[Report]:
    for scope in facts.classes:
        for outermost in scope.children:
            if outermost.kind is FUNCTION or outermost.kind is CLASS:
                continue
            if outermost.children or not scope.writes.keys().isdisjoint(outermost.unproven):
                yield from _invisible_reads(facts, scope, outermost)


def _invisible_reads(facts: Facts, class_: Scope, outermost: Scope) -> Iterator[Report]:
    """One for each name in an expression of a class body."""
    readers = [outermost]
    reported: set[str] = set()
    for reader in readers:
        readers += [inner for inner in reader.children if inner.kind not in (FUNCTION, CLASS)]
        if reader.kind is COMPREHENSION or reader.kind is LAMBDA:
            for name in sorted((class_.writes.keys() & reader.unproven) - reported):
                for report in _invisible_read(facts, class_.symbol(name), outermost, reader):
                    reported.add(name)
                    yield report


def _invisible_read(
    facts: Facts, attribute: Symbol, outermost: Scope, reader: Scope
) -> Iterator[Report]:
    scope, name = attribute.scope, attribute.name
    found = reader.owner_of(name).symbol(name)
    if scope.encloses(found.scope) or not scope.owns(name):
        return
    reads = reader.symbol(name).reads
    read, places = reads[0], {"attribute": mark_of(attribute.bindings[0], "the class variable")}
    if found.scope is facts.module and not facts.meaning.namespaces.is_global(name):
        outcome = "raises NameError"
        if not _first_miss(facts, attribute, reader, reads):
            return
    elif _misses_earlier_value(facts, attribute, found, outermost, reader):
        outcome = "gets the one on $outer" if found.all_bindings else "gets the builtin"
        places.update(outer_place(found) if found.all_bindings else {})
    else:
        return
    advice, repair = "define it outside the class", None
    if outermost.kind is LAMBDA:
        from .owners import attribute_advice

        advice, repair = attribute_advice(facts, attribute, reader, read)
        reach = facts.flow.variable(attribute).reach(outermost.node)
        if (not repair or repair.owner != "self") and reach and not reach.may_be_unbound:
            arguments = outermost.node.args
            star = "" if arguments.vararg or arguments.kwonlyargs else "*, "
            which = "it" if reader is outermost else "the lambda around it"
            advice, repair = f"give {which} the parameter '{star}{read.id}={read.id}'", None
    yield Report(
        scope, read.id, read,
        f"{describe(reader)} skips the class's {read.id!r} on $attribute and {outcome}",
        advice, places=places, repair=repair,
    )


def _misses_earlier_value(
    facts: Facts, attribute: Symbol, found: Symbol, outermost: Scope, reader: Scope
) -> bool:
    """Whether a comprehension was meant to get the class variable, and not the one it finds."""
    if any(s.kind is not COMPREHENSION for s in reader.outwards() if outermost.encloses(s)):
        return False
    read = reader.symbol(attribute.name).reads[0]
    if not found.all_bindings:
        is_open = facts.meaning.mappings.is_open(facts.module)
        if is_open or not builtin_cannot_serve(facts, reader, read):
            return False
    elif found.kinds & DEFINING and _may_be_used_as_definition(facts, attribute, read):
        return False
    reach = facts.flow.variable(attribute).reach(outermost.node)
    return bool(reach and reach.bindings) and not any(
        binding.kind is BindingKind.FUNCTION or _is_copy(binding, found)
        or misfit(facts, binding, read)
        for binding in (reach.bindings if reach else ())
    )


def _may_be_used_as_definition(facts: Facts, attribute: Symbol, read: ast.Name) -> bool:
    """Whether a read is used as a module, a class or a function is, or is only handed on."""
    user = facts.ancestry.parent(read)
    if type(user) in (ast.Call, ast.keyword) and not literal_type(attribute.bindings[0]):
        return True
    return type(user) is ast.Attribute or is_called(facts, read) or is_type(facts, read)


def _is_copy(binding: Binding, original: Symbol) -> bool:
    if is_name(binding.value, binding.name):
        return True
    value = literal(binding.value)
    return any(
        (binding.imported and binding.imported == other.imported)
        or (value is not UNKNOWN and value == literal(other.value))
        for other in original.all_bindings[:_SAMPLE]
    )


@Rule(
    "SCO303", "class attribute read by its bare name",
    why="""
        Methods and nested classes skip the variables of the class around them, so the read
        raises NameError. Silent if a global, a builtin, an enclosing function or a star import
        can supply the name, or if the attribute could not be what the code needs.
    """,
    faulty="""
        class Uploader:
            LIMIT = 1024
            def accepts(self, payload):
                return len(payload) <= LIMIT
    """,
    repaired="""
        class Uploader:
            LIMIT = 1024
            def accepts(self, payload):
                return len(payload) <= self.LIMIT
    """,
)
def bare_class_attribute(facts: Facts) -> Iterator[Report]:
    for reader, name, reads in facts.undefined_reads:
        if name not in facts.once(_attribute_names, facts.module):
            continue
        around = facts.once(_statement_scopes, facts.module)[reader]
        holders = (s for s in around.outwards() if s.kind is CLASS and s is not reader)
        scope = next((holder for holder in holders if holder.owns(name)), None)
        if not scope or (reader.kind is CLASS and name in CLASS_ATTRIBUTES):
            continue
        attribute = scope.symbol(name)
        if around is not scope and (read := _first_miss(facts, attribute, reader, reads)):
            from .owners import attribute_advice

            advice, repair = attribute_advice(facts, attribute, reader, read)
            yield Report(
                reader, read.id, read,
                f"{read.id!r} on $attribute belongs to {describe(scope)}, so the bare name raises "
                "NameError", advice, repair=repair,
                places={"attribute": mark_of(attribute.bindings[0], "the class attribute")},
            )


def _statement_scopes(facts: Facts, module: Scope) -> dict[Scope, Scope]:
    """For each scope, the function, class or module that it is, or is an expression of."""
    found = {module: module}
    for scope in facts.scopes:
        for child in scope.children:
            found[child] = child if child.kind in (CLASS, FUNCTION) else found[scope]
    return found


def _attribute_names(facts: Facts, module: Scope) -> set[str]:
    return {name for scope in facts.classes for name in scope.writes}


def _first_miss(
    facts: Facts, attribute: Symbol, reader: Scope, reads: list[ast.Name]
) -> ast.Name | None:
    """The first of some reads of an undefined name, if they were meant to find the attribute."""
    read = facts.meaning.probes.first_unprotected(reader, attribute.name, reads)
    if not read or read.id == "_" or cannot_serve(facts, attribute, read):  # gettext installs `_`
        return None
    is_foreign = read.id in FOREIGN_BUILTINS and (is_called(facts, read) or is_type(facts, read))
    return None if is_foreign else read
