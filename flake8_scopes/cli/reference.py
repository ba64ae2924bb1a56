"""`flake8-scopes rule`, and docs/rules.md. Both show the text that stands beside each rule."""

from __future__ import annotations

import textwrap

from ..reports import Rule
from ..rules import RULES
from .terminal import Terminal

BY_CODE = {rule.code: rule for rule in sorted(RULES, key=lambda rule: rule.code)}
INTERNAL_ERROR = (
    "SCO000 is no rule. It says that flake8-scopes itself failed on this file, and takes the place "
    "of the file's other SCO findings; other files and plugins are not affected. Please report it, "
    "with the traceback that `flake8 -v` logs."
)


def _prose(text: str) -> str:
    return " ".join(text.split())


def example(text: str) -> str:
    return textwrap.dedent(text).strip("\n") + "\n"


def _status(rule: Rule) -> str:
    return "opt-in" if rule.is_opt_in else "default"


def show_table(terminal: Terminal) -> None:
    for rule in BY_CODE.values():
        status = terminal.paint(_status(rule).ljust(7), "yellow" if rule.is_opt_in else "dim")
        terminal.line(f"{terminal.paint(rule.code, 'bold')}  {status}  {rule.title}")


def show_rule(rule: Rule, terminal: Terminal) -> None:
    terminal.line(terminal.paint(f"{rule.code}: {rule.title}", "bold") + f" ({_status(rule)})")
    terminal.line()
    terminal.paragraph(_prose(rule.why))
    for title, style, code in ("Faulty", "red", rule.faulty), ("Repaired", "green", rule.repaired):
        terminal.line(f"\n{terminal.paint(title, style)}")
        terminal.line(textwrap.indent(example(code), "    ").rstrip())


def markdown() -> str:
    """The part of docs/rules.md below its introduction."""
    rows = [
        f"| [{rule.code}](#{rule.code.lower()}) | {_status(rule)} | {_escaped(rule.title)} |"
        for rule in BY_CODE.values()
    ]
    sections = ["\n".join(["| code | runs by | finds |", "|---|---|---|", *rows])]
    sections.append(_wrapped(f"Precedence: {', '.join(rule.code for rule in RULES)}."))
    sections.append(_wrapped(INTERNAL_ERROR))
    for rule in BY_CODE.values():
        sections += [
            f"## {rule.code}",
            _wrapped(f"**{_escaped(rule.title)}.** {rule.why}"),
            f"```python\n# faulty\n{example(rule.faulty)}```",
            f"```python\n# repaired\n{example(rule.repaired)}```",
        ]
    return "\n\n".join(sections) + "\n"


def _escaped(title: str) -> str:
    return title.replace("_", "\\_")


def _wrapped(text: str) -> str:
    return textwrap.fill(_prose(text), 100, break_on_hyphens=False)
