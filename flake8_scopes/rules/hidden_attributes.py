"""Class attributes that take the place of a builtin or global that the class body needs."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..facts import Facts
from ..reports import Report, Rule
from ..symtable import Binding, BindingKind, Scope, Symbol
from ..syntax import start, walk
from .misfits import builtin_cannot_serve, cannot_serve, misfit
from .outer import hidden_variable
from .wording import mark_of, outer_place

_SAMPLE = 20


@Rule(
    "SCO304", "class attribute hides a name that the class body needs",
    why="""
        Annotations, decorators, defaults and other expressions in a class body look in the class
        first, so a method called `list` or a field called `date` replaces the builtin or import.
        Reported only where the attribute cannot serve as the callee, subscript, attribute source
        or type that the code needs. A field's value is stored before its annotation is evaluated,
        and from 3.14 annotations also see later members. Under `from __future__ import
        annotations`, only fields whose builtin type is hidden count.
    """,
    faulty="""
        class Repository:
            def list(self):
                return []
            def search(self, term) -> list[str]:
                return [term]
    """,
    repaired="""
        import builtins
        class Repository:
            def list(self):
                return []
            def search(self, term) -> builtins.list[str]:
                return [term]
    """,
)
def attribute_hides_global(facts: Facts) -> Iterator[Report]:
    outer_names = facts.global_names
    for scope in facts.classes:
        if scope.hidden or not outer_names.isdisjoint(scope.writes):
            for name in sorted(outer_names.intersection(scope.writes).union(scope.hidden)):
                if scope.owns(name) and _may_be_read(facts, scope, name):
                    if report := _first_misuse(facts, scope.symbol(name)):
                        yield report


def _may_be_read(facts: Facts, class_: Scope, name: str) -> bool:
    """A shortcut for the many fields, such as `id` and `type`, that only methods use."""
    if "__" in name or name in facts.table.unproven or name in class_.load_names:
        return True
    return facts.table.postponed_annotations and name in facts.builtins


def _first_misuse(facts: Facts, attribute: Symbol) -> Report | None:
    for read, bindings in _uses(facts, attribute):
        effects = [misfit(facts, binding, read) for binding in bindings]
        if not effects or not all(effects):
            continue
        places = {"attribute": mark_of(bindings[0], "the class attribute")}
        if outer := hidden_variable(facts, attribute):
            if cannot_serve(facts, outer, read):
                continue
            places.update(outer_place(outer))
            wanted = "import" if outer.has(BindingKind.IMPORT) else "one"
            wanted, advice = f"{wanted} on $outer", "rename one of them"
        elif builtin_cannot_serve(facts, attribute.scope, read):
            continue
        else:
            wanted, advice = "builtin", f"import builtins and write 'builtins.{read.id}'"
        if facts.table.postponed_annotations and facts.meaning.runtime.annotated(read):
            effects = ["get_type_hints() finds the wrong one"]
        elif facts.version >= (3, 14) and facts.meaning.runtime.annotated(read):
            effects = [effects[0] + " once annotations are read" * effects[0].endswith("Error")]
        return Report(
            attribute.scope, read.id, read,
            f"the class's {read.id!r} on $attribute hides the {wanted}, so {effects[0]}",
            advice, places=places,
        )
    return None


def _uses(facts: Facts, attribute: Symbol) -> Iterator[tuple[ast.Name, list[Binding]]]:
    """The reads that may be misuses, each with the class's bindings that it finds."""
    for reader, read in class_reads(facts, attribute):
        if any(misfit(facts, binding, read) for binding in attribute.bindings[:_SAMPLE]):
            reach = facts.flow.reach(attribute, reader, read)
            if reach and not reach.may_be_unbound:
                if facts.meaning.runtime.is_evaluated(reader, read):
                    yield read, reach.bindings
    name, scope = attribute.name, attribute.scope
    is_builtin = name in facts.builtins and name not in facts.module.writes
    if facts.table.postponed_annotations and is_builtin:
        # typing.get_type_hints() tries the module, then the class, and only then the builtins.
        values = [binding for binding in attribute.bindings if binding.gives_value]
        for read in facts.once(_field_annotations, scope) if values else ():
            if read.id == name and facts.meaning.runtime.is_evaluated(scope, read):
                yield read, values[-1:]


def _field_annotations(facts: Facts, scope: Scope) -> list[ast.Name]:
    annotations = [node.annotation for node in scope.node.body if type(node) is ast.AnnAssign]
    names = [node for node in walk(*annotations) if type(node) is ast.Name]
    return sorted(names, key=start)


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
