"""The story of one name: each scope that its lookup passes, and the values that it can find."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Sequence
from string import Template
from typing import NamedTuple

from ..rules.misses import cause_of
from ..rules.wording import describe
from ..symtable import Binding, Scope, Symbol
from ..symtable.flags import CLASS, MODULE
from .document import Document, Occurrence

_NEED_A_VALUE = ("read", "updated", "deleted")


class Remark(NamedTuple):
    verdict: str  # a word for the margin
    text: str
    lines: Sequence[int] = ()  # the source lines to show with it


def _lines(bindings: Sequence[Binding]) -> list[int]:
    return sorted({binding.lineno for binding in bindings})


class Lookup:
    def __init__(self, document: Document, occurrence: Occurrence) -> None:
        self._facts = document.facts
        self._layout = document.layout
        self._meaning = document.facts.meaning
        self._flow = document.facts.flow
        self._occurrence = occurrence
        self._scope = occurrence.scope
        self._name = occurrence.scope.mangle(occurrence.name)
        self._needs_value = occurrence.verb in _NEED_A_VALUE
        self._variable: Symbol | None = None  # where the lookup ends, once `steps` has run

    def _place(self, scope: Scope) -> str:
        where = "" if scope.kind is MODULE else f" on {self._layout.name_line(scope.lineno)}"
        return describe(scope) + where

    def mangling(self) -> str:
        if self._name == self._occurrence.name:
            return ""
        return (
            f"Inside class {self._scope.private}, Python rewrites {self._occurrence.name!r} to "
            f"{self._name!r}, and looks only for that."
        )

    def steps(self) -> Iterator[Remark]:
        path = list(self._scope.search_path(self._name))
        for scope in path[:-1]:
            yield self._passed(scope)
        owner = path[-1]
        if owner.kind is MODULE:
            yield from self._hidden([s for s in self._scope.outwards() if s not in path], "skipped")
            yield from self._globals()
        elif owner.kind is CLASS and owner not in (self._scope, self._scope.seen_class):
            yield Remark(
                "found", f"{self._place(owner)} gives it to the functions inside it, as a cell."
            )
        elif owner.kind is CLASS:
            yield from self._class_then_globals(owner)
        else:
            self._variable = owner.symbol(self._name)
            role = (
                "local throughout that scope" if owner is self._scope else "a closure variable here"
            )
            text = f"{self._place(owner)} binds it, so it is {role}."
            yield Remark("found", text, _lines(self._variable.bindings))
            yield from self._hidden(list(owner.outwards())[1:], "hidden")

    def _passed(self, scope: Scope) -> Remark:
        is_skipped = scope.kind is CLASS and scope not in (self._scope, self._scope.seen_class)
        if is_skipped and scope.owns(self._name):
            where = self._place(scope)
            text = f"{where} has it, but scopes inside a class cannot see its variables."
            return Remark("skipped", text, _lines(scope.symbol(self._name).bindings))
        if is_skipped:
            text = f"{self._place(scope)}: scopes inside a class never look in it."
            return Remark("skipped", text)
        for keyword, node in scope.declarations.get(self._name, {}).items():
            how = "assigns it with ':=', outside itself" if type(node) is ast.Name else (
                f"declares it {keyword}"
            )
            return Remark("passed", f"{self._place(scope)} {how}.", [node.lineno])
        return Remark("passed", f"{self._place(scope)} does not bind it.")

    def _hidden(self, scopes: list[Scope], verdict: str) -> Iterator[Remark]:
        for scope in scopes:
            if scope.kind is not CLASS and scope.owns(self._name):
                where = self._place(scope)
                text = f"{where} has another {self._name!r}, which this lookup never sees."
                yield Remark(verdict, text, _lines(scope.symbol(self._name).bindings))

    def _class_then_globals(self, owner: Scope) -> Iterator[Remark]:
        self._variable = attribute = owner.symbol(self._name)
        node = self._occurrence.node
        reach = self._flow.reach(attribute, self._scope, node) if self._needs_value else None
        lines = _lines(attribute.bindings)
        if not reach or not reach.may_be_unbound:
            yield Remark("found", f"{self._place(owner)} binds it.", lines)
            yield from self._hidden(list(owner.outwards()), "hidden")
            return
        when = "may have no value" if reach.bindings else "has no value"
        yield Remark(
            "missed", f"{self._place(owner)} binds it, but it {when} yet. For a name that a "
            "class binds, Python goes straight on to globals.", lines,
        )
        yield from self._hidden(list(owner.outwards())[:-1], "skipped")
        yield from self._globals()
        if reach.bindings:
            self._variable = attribute

    def _globals(self) -> Iterator[Remark]:
        module = self._facts.module
        variable = module.symbol(self._name)
        self._variable = variable if variable.all_bindings else None
        if variable.all_bindings:
            yield Remark("found", "the module has it as a global.", _lines(variable.all_bindings))
        elif self._meaning.namespaces.is_predefined(self._name):
            yield Remark("passed", "the module does not bind it.")
            yield Remark("found", "it is a builtin, or a name that every module has.")
        elif self._meaning.mappings.is_open(module):
            yield Remark("unknown", "no statement binds it, but a star import or globals() may.")
        else:
            yield Remark("missing", "neither the module nor the builtins have it: NameError.")

    def values(self) -> Iterator[Remark]:
        """Which bindings reach it. Call this after `steps`."""
        variable, node = self._variable, self._occurrence.node
        if not self._needs_value or variable is None:
            return
        reach = self._flow.reach(variable, self._scope, node)
        if reach is None:
            if self._meaning.runtime.annotated(node):
                yield Remark("unknown", "this annotation is never evaluated.")
            else:
                yield Remark("unknown", "this code never runs, or has too many paths to follow.")
            return
        if not self._scope.runs_with(variable.scope) and variable.scope.kind is not CLASS:
            if reach.bindings:
                text = "this code runs later, and sees whichever of these bindings ran last."
                yield Remark("bound", text, _lines(reach.bindings))
            else:
                yield Remark("unbound", "nothing ever gives it a value.")
            return
        if bindings := reach.bindings + variable.outside_bindings:
            which = "this binding reaches" if len(bindings) == 1 else "these bindings can reach"
            yield Remark("bound", f"{which} it.", _lines(bindings))
        if reach.may_be_unbound:
            yield Remark("unbound", self._how_unbound(variable, bool(bindings)))
        if variable.scope.kind is MODULE:
            home = self._layout.cell_and_line(node.lineno)[0]
            lines = _lines(variable.bindings)
            if others := [line for line in lines if self._layout.cell_and_line(line)[0] != home]:
                text = "that is from top to bottom; any of these cells can also have run before."
                yield Remark("unknown", text, others)

    def _how_unbound(self, variable: Symbol, can_be_bound: bool) -> str:
        failure = self._facts.unbound.possible_failure(variable)
        is_this_read = failure and failure.read is self._occurrence.node
        if failure and is_this_read and (failure.miss or failure.deletion):
            cause, marks = cause_of(failure)
            lines = {key: self._layout.name_line(mark.node.lineno) for key, mark in marks.items()}
            return f"{Template(cause).substitute(lines)}."
        text = "on some path, no binding has run" if can_be_bound else "no binding has run yet"
        if variable.scope.kind is MODULE and self._meaning.namespaces.is_predefined(self._name):
            text += ", so Python uses the builtin"
        return f"{text}."
