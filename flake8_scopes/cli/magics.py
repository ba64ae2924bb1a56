"""Find the lines of a notebook cell that IPython runs, and Python cannot."""

from __future__ import annotations

import re
import tokenize
from contextlib import suppress

# The cell magics whose body is Python.
_PYTHON_CELLS = ("capture", "debug", "ipytest", "prun", "time", "timeit")
# IPython also takes these without their `%`.
_BARE_MAGICS = (
    "autoreload|cat|cd|conda|config|cp|env|history|less|ll|load|load_ext|ls|mamba|man|matplotlib|"
    "micromamba|mkdir|more|mv|pip|prun|pwd|pylab|reload_ext|reset|rm|rmdir|run|set_env|store|time|"
    "timeit|uv|who|whos"
)
_TARGETS = r"""(?:[\w.,:\s()\[\]*]|'\w*'|"\w*")+"""
_MAGIC = re.compile(
    rf"(?P<indent>\s*)(?:[%!?/,;]|(?P<targets>{_TARGETS})=\s*[%!]|[^#'\"]*\?\s*$"
    rf"|(?:{_BARE_MAGICS})[ \t]+(?!(?:if|in|is|and|or|not)\b)(?:[\w'\"$~]|[-./][^\s=]|\.\s*$))"
)
BINDS_ANYTHING = re.compile(r"\s*%?(?:run|pylab|load|store -r)\s")


def first_code_line(lines: list[str]) -> str:
    return next((line for line in lines if line.strip()[:1] not in ("", "#")), "")


def is_other_language(lines: list[str]) -> bool:
    first = first_code_line(lines).strip()  # Colab allows comments above a cell magic
    return first.startswith("%%") and not re.match(rf"%%(?:{'|'.join(_PYTHON_CELLS)})\b", first)


def without_magics(lines: list[str]) -> list[str]:
    """As many lines, with a plain statement in the place of each magic."""
    result: list[str] = []
    is_between_statements = True

    def next_line() -> str:
        nonlocal is_between_statements
        if len(result) == len(lines):
            return ""
        line = lines[len(result)]
        magic = _MAGIC.match(line) if is_between_statements else None
        is_between_statements = False
        if not magic:
            result.append(line)
            return line
        assignment = f"{magic['targets']}= " if magic["targets"] else ""
        line = f"{magic['indent']}{assignment}get_ipython()\n"
        result.append(line)
        while lines[len(result) - 1].endswith("\\\n") and len(result) < len(lines):
            result.append("\n")
        return line

    # In a string or in brackets, a line that starts with `%` or `!` is Python.
    depth = 0
    with suppress(tokenize.TokenError, SyntaxError, ValueError):  # the parser will report it
        for token in tokenize.generate_tokens(next_line):
            if token.type == tokenize.OP:
                depth += (token.string in ("(", "[", "{")) - (token.string in (")", "]", "}"))
            is_between_statements = not depth and token.type in (tokenize.NEWLINE, tokenize.NL)
    return result + lines[len(result):]
