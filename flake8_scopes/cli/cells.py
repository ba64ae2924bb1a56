"""A notebook's cells, laid end to end as one module, and what their order does not prove."""

from __future__ import annotations

import ast
import re
from bisect import bisect_right

from ..check import Layout
from ..reports import Report, Rule
from ..symtable import BindingKind, Scope, Symbol
from ..symtable.flags import CLASS, MODULE
from ..syntax import Node, start, walk
from .magics import BINDS_ANYTHING

_NO_VALUE = ("SCO501", "SCO502", "SCO503", "SCO904")
_WRONG_VALUE = ("SCO203",)
_SEQUENCE_OF_STEPS = ("SCO110", "SCO202", "SCO506", "SCO906")
_NEVER_READ = ("SCO105", "SCO205")
_UNBINDING = (BindingKind.DELETION, BindingKind.HANDLER)


class Cells(Layout):
    def __init__(self) -> None:
        self._headers: list[int] = []  # the line of the module before each cell's first
        self._numbers: list[int] = []  # in the notebook, from 1, counting cells of every kind
        self._skipped_lines: set[int] = set()
        self._skipped_words: set[str] = set()
        self._binds_anything = False

    def add(self, number: int, header: int) -> None:
        self._numbers.append(number)
        self._headers.append(header)

    def skip(self, line: int, text: str) -> None:
        """Note a line that is not Python. It may bind or read any name that it mentions."""
        self._skipped_lines.add(line)
        self._skipped_words.update(re.findall(r"\w+", text))
        self._binds_anything |= bool(BINDS_ANYTHING.match(text))

    def cell_and_line(self, line: int) -> tuple[int, int]:
        index = max(bisect_right(self._headers, line) - 1, 0)
        return self._numbers[index], max(line - self._headers[index], 1)

    def name_line(self, number: int) -> str:
        cell, line = self.cell_and_line(number)
        return f"line {line} of cell {cell}"

    def supports(self, rule: Rule, report: Report) -> bool:
        scope = report.scope
        name = scope.mangle(report.name)
        if rule.code in _NEVER_READ:
            return self._skipped_lines.isdisjoint(range(scope.lineno, scope.node.end_lineno + 1))
        module = scope.table.module
        # A class body falls back to the module, also for a name that it binds itself.
        if scope.owner_of(name).kind not in (MODULE, CLASS):
            return True
        # A function runs whenever it is called, so its own cell says nothing about order.
        steps = [report.node] if scope.runs_with(module) else []
        marks = [mark.node for mark in report.places.values()]
        if rule.code in _NO_VALUE:
            return self._has_no_other_source(module.symbol(name), report, steps or marks)
        if rule.code in _WRONG_VALUE and steps:
            return bool(self._earlier_in_cell(scope.find(name), report))
        if rule.code in _SEQUENCE_OF_STEPS and steps:
            return len({self._cell(node) for node in steps + marks}) == 1
        return rule.code != "SCO506" or not self._needs_a_later_cell(module, marks)

    def _needs_a_later_cell(self, module: Scope, loops: list[Node]) -> bool:
        """Such a loop runs after the cells below it, so it may call their functions."""
        variables = [module.symbol(node.id) for node in walk(*loops) if type(node) is ast.Name]
        return any(
            self._cell(variable.first_binding.node) > self._cell(loops[0])
            for variable in variables if variable.bindings
        )

    def _has_no_other_source(self, variable: Symbol, report: Report, steps: list[Node]) -> bool:
        """Whether no other cell can have bound it, or its own cell has just unbound it."""
        if self._binds_anything or variable.name in self._skipped_words:
            return False
        if not self._earlier_in_cell(variable, report).isdisjoint(_UNBINDING):
            return True
        suppliers = [binding.node for binding in variable.bindings if binding.gives_value]
        return not suppliers or len({self._cell(node) for node in steps + suppliers}) == 1

    def _earlier_in_cell(self, variable: Symbol | None, report: Report) -> set[BindingKind]:
        return {
            binding.kind for binding in (variable.bindings if variable else ())
            if start(binding.node) < start(report.node)
            and self._cell(binding.node) == self._cell(report.node)
        }

    def _cell(self, node: Node) -> int:
        return self.cell_and_line(node.lineno)[0]
