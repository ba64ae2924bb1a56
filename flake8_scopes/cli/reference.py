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
    "with the traceback that `-v` shows."
)
FAILURE_TEXTS = {
    "E902": "E902 says that a file could not be read, or that its fixes could not be written.",
    "E999": "E999 says that the Python that runs flake8-scopes cannot parse a file or a cell.",
    "SCO000": INTERNAL_ERROR,
}


def prose(text: str) -> str:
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
    terminal.paragraph(prose(rule.why))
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
            examples_in_markdown(rule),
        ]
    return "\n\n".join(sections) + "\n"


def examples_in_markdown(rule: Rule) -> str:
    return (
        f"```python\n# faulty\n{example(rule.faulty)}```\n\n"
        f"```python\n# repaired\n{example(rule.repaired)}```"
    )


def _escaped(title: str) -> str:
    return title.replace("_", "\\_")


def _wrapped(text: str) -> str:
    return textwrap.fill(prose(text), 100, break_on_hyphens=False)
