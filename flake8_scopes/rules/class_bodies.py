"""Class variables are not found the way a function's are: three surprises."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..facts import Facts
from ..known import CLASS_ATTRIBUTES
from ..meaning.names import receiver_of
from ..meaning.values import literal_type
from ..reports import Report, Rule
from ..symtable import Binding, BindingKind, Scope, Symbol
from ..symtable.flags import CLASS, COMPREHENSION, FUNCTION, LAMBDA, TYPE_SCOPES
from ..syntax import UNKNOWN, is_name, literal, start
from ..unbound import Certainty
from .wording import describe, variable_at


def class_reads(facts: Facts, attribute: Symbol) -> list[tuple[Scope, ast.Name]]:
    """The reads that look in the class first: in its body, annotations and type scopes."""
    scope, name = attribute.scope, attribute.name
    readers = [scope, *facts.once(_type_scopes_by_name, scope).get(name, ())]
    found = [(reader, read) for reader in readers for read in reader.reads.get(name, ())]
    return sorted(found, key=lambda pair: start(pair[1]))


def _type_scopes_by_name(facts: Facts, class_: Scope) -> dict[str, list[Scope]]:
    """For each variable of a class, the annotation and type scopes that read it."""
    found: dict[str, list[Scope]] = {}
    todo = [class_]
    for outer in todo:
        for reader in outer.children:
            if reader.seen_class is class_:
                todo.append(reader)
                for name in class_.writes.keys() & reader.unproven:
                    found.setdefault(name, []).append(reader)
    return found


@Rule(
    "SCO301", "class body skips the enclosing function's variable",
    why="""
        A name that a class body binds anywhere, even by a bare annotation or a later `def`, is
        looked up in the class and then in globals. The enclosing function is skipped, so the read
        raises NameError or quietly finds a global. Copying a global with `x = x` is fine.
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
                if not _is_same_import(facts, outer):
                    yield Report(
                        scope, read.id, read,
                        f"{read.id!r} is read before this class binds it, so Python skips "
                        f"{variable_at(outer, read.id)} and looks in globals; rename one of them",
                    )


def _first_unbound_read(facts: Facts, attribute: Symbol) -> ast.Name | None:
    flow = facts.flow
    if attribute.name in CLASS_ATTRIBUTES or flow.meaning.mappings.is_open(attribute.scope):
        return None
    if failure := facts.unbound.failure(attribute, Certainty.SPELLED_OUT):
        return failure.read
    for reader, read in class_reads(facts, attribute):
        if reader.kind in TYPE_SCOPES and not reader.runs_in_place:
            reach = flow.reach(attribute, reader, read)
            return read if reach and reach.is_never_bound else None
    return None


def _is_same_import(facts: Facts, outer: Symbol) -> bool:
    """Whether the global that the read finds is the very thing that it skips."""
    imported = {
        binding.imported for binding in outer.bindings + facts.module.symbol(outer.name).bindings
    }
    return len(imported) == 1 and "" not in imported and outer.name in facts.module.writes


@Rule(
    "SCO302", "comprehension or lambda cannot see a class variable",
    why="""
        A comprehension, generator expression or lambda is a scope of its own, and scopes inside
        a class skip the class's variables. Only the first iterable and a lambda's defaults are
        evaluated in the class body. If a global, builtin or enclosing variable has the name too,
        only a comprehension that misses an earlier class variable with another value is reported.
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
            for reader in outermost.subtree():
                for name in sorted(scope.writes.keys() & reader.unproven):
                    if reader.kind in (COMPREHENSION, LAMBDA) and _class_around(reader) is scope:
                        yield from _invisible_read(facts, scope.symbol(name), outermost, reader)


def _class_around(reader: Scope) -> Scope | None:
    """The class in whose body an expression's scope stands, with no `def` in between."""
    scope = next(
        scope for scope in reader.outwards() if scope.kind in (CLASS, FUNCTION) or not scope.parent
    )
    return scope if scope.kind is CLASS else None


def _invisible_read(
    facts: Facts, attribute: Symbol, outermost: Scope, reader: Scope
) -> Iterator[Report]:
    scope, name = attribute.scope, attribute.name
    owner = reader.owner_of(name)
    if scope.encloses(owner) or not scope.owns(name):
        return
    read = reader.symbol(name).reads[0]
    if owner is facts.module and not facts.meaning.namespaces.is_global(name):
        outcome = "raises NameError"
        if not facts.meaning.probes.first_unprotected(reader, name, [read]):
            return
    elif _misses_earlier_value(facts, attribute, outermost, reader, read):
        found = owner.symbol(name)
        outcome = (
            f"uses {variable_at(found, read.id) if found.all_bindings else 'a global'} instead"
        )
    else:
        return
    fix = f"pass it as a default, '{read.id}={read.id}'" if reader.kind is LAMBDA else (
        "define it outside the class, or use a loop"
    )
    yield Report(
        scope, read.id, read,
        f"{describe(reader)} cannot see the class variable {read.id!r} on line "
        f"{attribute.bindings[0].lineno}, so Python {outcome}; {fix}",
    )


def _misses_earlier_value(
    facts: Facts, attribute: Symbol, outermost: Scope, reader: Scope, read: ast.Name
) -> bool:
    if any(s.kind is not COMPREHENSION for s in reader.outwards() if outermost.encloses(s)):
        return False
    reach = facts.flow.variable(attribute).reach(outermost.node)
    found = reader.owner_of(attribute.name).symbol(attribute.name)
    if not reach or not reach.bindings or (facts.table.has_star_import and not found.all_bindings):
        return False
    is_called = facts.ancestry.call_of(read) is not None
    for binding in reach.bindings:
        if binding.kind is BindingKind.FUNCTION or _is_copy(binding, found):
            return False
        if is_called and (literal_type(binding) or not found.all_bindings):
            return False  # `type(x)` next to a field called `type` wants the builtin
    return True


def _is_copy(binding: Binding, original: Symbol) -> bool:
    if is_name(binding.value, binding.name):
        return True
    value = literal(binding.value)
    return any(
        (binding.imported and binding.imported == other.imported)
        or (value is not UNKNOWN and value == literal(other.value))
        for other in original.all_bindings
    )


@Rule(
    "SCO303", "class attribute read by its bare name",
    why="""
        Methods and nested classes skip the variables of the class around them, so the read
        raises NameError. Silent if a global, a builtin, an enclosing function or a star import
        can supply the name.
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
        if reader.kind is CLASS and name in CLASS_ATTRIBUTES:
            continue
        path = list(reader.outwards())
        holders = [
            pair for pair in zip(path, path[1:]) if pair[1].kind is CLASS and pair[1].owns(name)
        ]
        if not holders or holders[0][1] is _class_around(reader):
            continue
        member, scope = holders[0]
        if read := facts.meaning.probes.first_unprotected(reader, name, reads):
            written = read.id
            yield Report(
                reader, written, read,
                f"{written!r} on line {scope.symbol(name).bindings[0].lineno} belongs to "
                f"{describe(scope)}, which scopes inside it skip, so Python raises NameError; "
                f"{_attribute_fix(scope, member, written)}",
            )


def _attribute_fix(scope: Scope, member: Scope, name: str) -> str:
    if member.kind is not FUNCTION:
        return "define it outside the class"
    receiver = receiver_of(member)
    return f"write '{receiver if receiver in ('self', 'cls') else scope.name}.{name}'"
