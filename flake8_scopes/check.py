"""Run rules on a file, apply precedence, and sort. Every interface comes through here."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence

from .facts import Facts
from .findings import Finding, Rule
from .flow import Certainty
from .rules import RULES
from .source import Locator, Source, parse
from .symtable import Scope, analyze
from .versions import Version


def check(
    source: Source,
    *,
    lines: Sequence[str] | None = None,
    builtins: Iterable[str] = (),
    target_version: str | Version | None = None,
    enable: Iterable[str] = (),
    is_stub: bool = False,
) -> list[Finding]:
    """Return the sorted findings in source text, source bytes or a parsed module.

    The default rules run, and the opt-in ones that a code or prefix in `enable` names. With a
    tree, pass its `lines` to get columns in characters that point at the name.
    """
    tree, own_lines = parse(source)
    module = analyze(tree, target_version=target_version)
    requested = [enable] if isinstance(enable, str) else list(enable)
    rules = [rule for rule in RULES if is_enabled(rule, requested)]
    return run_rules(module, rules, own_lines or lines, builtins, is_stub)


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
) -> list[Finding]:
    """`rules` come in order of precedence: the first to report a name in a scope keeps it."""
    wants_possible = any(rule.code == "SCO904" for rule in rules)
    facts = Facts(module, builtins, Certainty.POSSIBLE if wants_possible else Certainty.SPELLED_OUT)
    locator = Locator(lines)
    findings = set()
    claims: dict[tuple[Scope, str], Rule] = {}
    for rule in rules:
        if is_stub and not rule.in_stubs:
            continue
        for report in rule.find(facts):
            name = report.scope.mangle(report.name)
            earlier = claims.get((report.scope, name))
            if earlier is None or (earlier is rule and rule.repeats):
                claims[report.scope, name] = rule
                if report.binding_scope:
                    claims.setdefault((report.binding_scope, name), rule)
                line, column = locator.locate(report.node, report.name if report.at_name else None)
                findings.add(Finding(line, column, rule.code, report.message, report.name))
    return sorted(findings)
