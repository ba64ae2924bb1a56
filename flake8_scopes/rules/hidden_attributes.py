"""Class attributes that take the place of a builtin or global that the class body needs."""

from __future__ import annotations

import ast
import types
from collections.abc import Iterator

from ..facts import Facts
from ..meaning.values import describe_type, member_type
from ..reports import Report, Rule
from ..symtable import Binding, BindingKind, Scope, Symbol
from ..syntax import Node, dotted_name, is_name, last_name, start, walk
from .class_bodies import class_reads
from .outer import hidden_variable
from .wording import variable_at

_FUNCTIONS = (types.FunctionType, staticmethod, classmethod)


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
                if scope.owns(name) and (report := _first_misuse(facts, scope.symbol(name))):
                    yield report


def _first_misuse(facts: Facts, attribute: Symbol) -> Report | None:
    for read, bindings, is_type in _uses(facts, attribute):
        problems = [_problem(facts, binding, read, is_type) for binding in bindings]
        if problems and all(problems):
            outer = hidden_variable(facts, attribute)
            wanted = variable_at(outer, read.id) if outer else "the builtin"
            fix = "import it under another name" if outer else f"write 'builtins.{read.id}'"
            return Report(
                attribute.scope, read.id, read,
                f"{read.id!r} here is the class attribute on line {bindings[0].lineno}, "
                f"{problems[0]}, and not {wanted}; rename the attribute, or {fix}",
            )
    return None


def _uses(facts: Facts, attribute: Symbol) -> Iterator[tuple[ast.Name, list[Binding], bool]]:
    """Each read, the class's bindings that it finds, and whether it is used as a type."""
    for reader, read in class_reads(facts, attribute):
        is_type = _is_type(facts, read)
        if any(_problem(facts, binding, read, is_type) for binding in attribute.bindings[:20]):
            reach = facts.flow.reach(attribute, reader, read)
            if reach and not reach.may_be_unbound:
                if facts.meaning.runtime.is_evaluated(reader, read):
                    yield read, reach.bindings, is_type
    name = attribute.name
    if (
        facts.table.postponed_annotations
        and name in facts.builtins
        and name not in facts.module.writes
    ):
        # typing.get_type_hints() tries the module, then the class, and only then the builtins.
        values = [binding for binding in attribute.bindings if binding.gives_value]
        for read in _field_annotations(attribute.scope) if values else ():
            if read.id == name and facts.meaning.runtime.is_evaluated(attribute.scope, read):
                yield read, values[-1:], _is_type(facts, read)


def _field_annotations(scope: Scope) -> list[ast.Name]:
    annotations = [node.annotation for node in scope.node.body if type(node) is ast.AnnAssign]
    names = [node for node in walk(*annotations) if type(node) is ast.Name]
    return sorted(names, key=start)


def _is_type(facts: Facts, read: ast.Name) -> bool:
    """Whether the read stands for a type: in an annotation, a base list or `isinstance`."""
    parent = facts.ancestry.parent(read)
    if type(parent) is ast.ClassDef:
        return read in parent.bases
    if type(parent) is ast.Call:
        return last_name(parent.func) in ("isinstance", "issubclass") and parent.args[1:] == [read]
    for child, parent in facts.ancestry.climb(read):
        if child is getattr(parent, "annotation", getattr(parent, "returns", None)):
            return True
        if type(parent).__name__ == "TypeAlias":
            return True
        if type(parent) is ast.Subscript and child is parent.slice:
            form = last_name(parent.value)
            if form == "Literal" or (form == "Annotated" and not _leads(child, read)):
                return False
        elif type(parent) not in (ast.Subscript, ast.BinOp, ast.Tuple, ast.List, ast.Starred):
            if type(parent) is not ast.Attribute:
                return False
    return False


def _leads(arguments: Node, read: ast.Name) -> bool:
    return read in walk(*getattr(arguments, "elts", [arguments])[:1])


def _problem(facts: Facts, binding: Binding, read: ast.Name, is_type: bool) -> str:
    """Why the value of `binding` cannot do what the code around `read` asks; empty if it can."""
    kind = member_type(binding)
    parent = facts.ancestry.parent(read)
    what = (
        describe_type(kind) if kind else "a method" if binding.kind is BindingKind.FUNCTION else ""
    )
    if is_type and _is_instance_of_itself(binding):
        return f"{what or 'a field'} that is no type"
    if type(parent) is ast.Attribute:
        if kind and type(parent.ctx) is ast.Load and not _may_have(facts, binding, kind, parent):
            return f"{what} that has no {parent.attr!r}"
        return ""
    if is_type and what and not _can_be_alias(binding, kind):
        return f"{what} that is no type"
    is_called = facts.ancestry.call_of(read) or read in getattr(parent, "decorator_list", ())
    if kind and is_called and "__call__" not in vars(kind):
        return f"{what} that cannot be called"
    if (
        kind
        and type(parent) is ast.Subscript
        and parent.value is read
        and not hasattr(kind, "__getitem__")
    ):
        return f"{what} that cannot be subscripted"
    return ""


def _is_instance_of_itself(binding: Binding) -> bool:
    """`date: date = ...`: whatever the value, it is meant to be a date and not the type."""
    owner = binding.owner
    if type(owner) is not ast.AnnAssign or not owner.value or is_name(owner.value, binding.name):
        return False
    head = owner.annotation.value if type(owner.annotation) is ast.Subscript else owner.annotation
    if last_name(head) in ("type", "Type") and not is_name(head, binding.name):
        return False
    return any(is_name(node, binding.name) for node in walk(owner.annotation))


def _can_be_alias(binding: Binding, kind: type | None) -> bool:
    """A string under a capitalised or `TypeAlias` name may be a forward reference."""
    if kind is not str:
        return False
    annotation = getattr(binding.owner, "annotation", None)
    return last_name(annotation) == "TypeAlias" or (not annotation and binding.name[:1].isupper())


def _may_have(facts: Facts, binding: Binding, kind: type, access: ast.Attribute) -> bool:
    if hasattr(kind, access.attr) or (kind in _FUNCTIONS and access.attr.startswith("__")):
        return True
    if kind is property and binding.node.decorator_list:
        # Other decorators with `property` in their name have methods of their own.
        return dotted_name(binding.node.decorator_list[0]) != "property"
    # Functions take new attributes.
    return kind in _FUNCTIONS and any(
        type(node) is ast.Attribute and type(node.ctx) is ast.Store and node.attr == access.attr
        for node in walk(*facts.ancestry.parent(binding.node).body)
    )
