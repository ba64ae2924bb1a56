"""Run rules on a file, apply precedence, and sort. Every interface comes through here."""

from __future__ import annotations

import ast
import gc
import re
from collections.abc import Collection, Iterable, Sequence

from .facts import Facts
from .findings import Finding, Place
from .reports import Mark, Report, Rule
from .rules import RULES
from .source import Locator, Source, parse
from .symtable import Scope, analyze
from .syntax import Position, start
from .versions import Target

DEFAULT_RULES = [rule for rule in RULES if not rule.is_opt_in]


class Layout:
    """How source is laid out. This is a plain file; a notebook has cells."""

    def cell_and_line(self, line: int) -> tuple[int | None, int]:
        return None, line

    def name_line(self, number: int) -> str:
        return f"line {number}"

    def supports(self, rule: Rule, report: Report) -> bool:
        """Whether a report, which takes the source to run from top to bottom, holds."""
        return True


PLAIN = Layout()


def check(
    source: Source,
    *,
    lines: Sequence[str] | None = None,
    builtins: Iterable[str] = (),
    target_version: Target = None,
    enable: Iterable[str] = (),
    is_stub: bool = False,
    fixes: bool = False,
) -> list[Finding]:
    """Return the sorted findings in source text, source bytes or a parsed module.

    The default rules run, and the opt-in ones that a code or prefix in `enable` names. With a
    tree, pass its `lines` to get columns in characters that point at the name.
    """
    tree, own_lines = parse(source)
    requested = _words(enable)
    for entry in requested:
        if not any(rule.code.startswith(entry) for rule in RULES):
            raise ValueError(f"enable: no rule's code starts with {entry!r}")
    rules = [rule for rule in RULES if is_enabled(rule, requested)] if requested else DEFAULT_RULES
    if own_lines is not None:
        lines = own_lines
    elif fixes and lines is None:
        raise ValueError("fixes need the source text: pass it, or its lines with the tree")
    return check_tree(tree, rules, lines, _words(builtins), target_version, is_stub, fixes)


def _words(given: Iterable[str]) -> list[str]:
    """Text is a list as flake8's options write it, with commas or spaces."""
    return (given if isinstance(given, str) else " ".join(given)).replace(",", " ").split()


def check_tree(
    tree: ast.Module,
    rules: Sequence[Rule],
    lines: Sequence[str] | None,
    builtins: Iterable[str],
    target_version: Target,
    is_stub: bool,
    fixes: bool = False,
    layout: Layout = PLAIN,
) -> list[Finding]:
    # The table is many small containers that all live until the end. Searching them for garbage
    # meanwhile would take a fifth of the time, and find none. Only a thread that saw the
    # collector running touches it, so that it ends up running however threads interleave.
    was_collecting = gc.isenabled()
    if was_collecting:
        gc.disable()
    try:
        module = analyze(tree, target_version=target_version)
        findings = run_rules(module, rules, lines, builtins, is_stub, fixes, layout)
        module.table.release()
        return findings
    finally:
        if was_collecting:
            gc.enable()


def is_enabled(rule: Rule, requested: Collection[str]) -> bool:
    """An opt-in rule must be asked for as `SCO9...`; a plain `SCO` does not turn it on."""
    return not rule.is_opt_in or any(
        entry.startswith("SCO9") and rule.code.startswith(entry) for entry in requested
    )


def run_rules(
    module: Scope,
    rules: Sequence[Rule],
    lines: Sequence[str] | None,
    builtins: Iterable[str] = (),
    is_stub: bool = False,
    fixes: bool = False,
    layout: Layout = PLAIN,
) -> list[Finding]:
    """`rules` come in order of precedence: the first to report a name in a scope keeps it."""
    facts = Facts(module, builtins)
    locator = Locator(lines)
    findings: dict[Finding, Finding] = {}
    claims: dict[tuple[Scope, str], Rule] = {}
    for rule in rules:
        if (is_stub and not rule.in_stubs) or not (reports := [*rule.find(facts)]):
            continue
        for report in sorted(reports, key=_position):
            name = report.scope.mangle(report.name)
            mistake = (_frame_for(report.scope, name), name)
            if mistake in claims and not rule.may_follow(claims[mistake]):
                continue
            if not layout.supports(rule, report):
                continue
            claims[mistake] = rule
            if report.binding_scope:
                claims.setdefault((report.binding_scope, name), rule)
            finding = _finding(rule, report, locator, layout)
            if fixes and report.repair and lines:
                from .fixes import fix_for

                finding = finding._replace(fix=fix_for(report.repair, lines))
            findings.setdefault(finding._replace(fix=None), finding)
    facts.flow.release()
    return [findings[key] for key in sorted(findings)]


def internal_error(error: Exception) -> Finding:
    """What stands for a file's findings if checking it failed."""
    # Editors misread a message that has several lines, or a position such as ":2:1: ".
    detail = " ".join(str(error).replace(":", " ").split())[:200]
    problem = (
        f"internal error, so scopes were not checked in this file ({type(error).__name__}: "
        f"{detail})"
    )
    advice = "please report it to flake8-scopes with the traceback that '-v' shows"
    return Finding(1, 0, "SCO000", problem, advice, "")


def _finding(rule: Rule, report: Report, locator: Locator, layout: Layout) -> Finding:
    def place(mark: Mark) -> Place:
        position = locator.locate(mark.node, mark.name)
        return Place(*position, locator.length_at(position), mark.label)

    own = place(Mark(report.node, "", report.name if report.at_name else None))
    places = {key: place(mark) for key, mark in report.places.items()}
    named = {f"${key}": layout.name_line(found.line) for key, found in places.items()}
    problem, advice = (
        re.sub(r"\$\w+", lambda key: named.get(key[0], key[0]), text)
        for text in (report.problem, report.advice)
    )
    return Finding(
        own.line, own.column, rule.code, problem, advice, report.name, own.length,
        tuple(places.values()), tuple(map(place, report.path)),
    )


def _position(report: Report) -> Position:
    return start(report.node)


def _frame_for(scope: Scope, name: str) -> Scope:
    """A list, set or dict comprehension shares its mistakes with the code around it."""
    while scope.is_eager_comprehension and scope.parent and not scope.owns(name):
        scope = scope.parent
    return scope
