"""The programs that are one small edit away from a program. Lines keep their numbers."""

import ast
import re

from flake8_scopes.syntax import start

_SWAPS = {
    "for": "async for", "except": "except*", "break": "continue", "continue": "break",
    "global": "nonlocal", "nonlocal": "global", "and": "or", "or": "and", "return": "yield",
    "None": "0", "True": "False", "False": "True", "self": "other", "0": "1", "1": "0",
}


def _replaced(lines, node, text):
    """Columns count bytes."""
    first, last = lines[node.lineno - 1].encode(), lines[node.end_lineno - 1].encode()
    line = first[:node.col_offset].decode() + text + last[node.end_col_offset:].decode()
    blanks = ["\n"] * (node.end_lineno - node.lineno)
    return "".join([*lines[:node.lineno - 1], line, *blanks, *lines[node.end_lineno:]])


def _edits(source, first_line):
    lines = source.splitlines(keepends=True)
    statements = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.stmt)]
    for node in sorted(statements, key=start):
        if node.lineno < first_line:
            continue
        if isinstance(node, ast.If | ast.While):
            yield _replaced(lines, node.test, f"not ({ast.get_source_segment(source, node.test)})")
        elif not hasattr(node, "body") and node.lineno == node.end_lineno:
            text = ast.get_source_segment(source, node)
            yield _replaced(lines, node, "pass")
            yield _replaced(lines, node, f"{text}; {text}")
            if lines[node.lineno - 1].strip() == text:
                yield _replaced(lines, node, f"if maybe(): {text}")
    offset = len("".join(lines[:first_line - 1]))
    for word in re.compile(r"\w+").finditer(source, offset):
        if word[0] in _SWAPS:
            yield source[:word.start()] + _SWAPS[word[0]] + source[word.end():]


def neighbours(source, first_line=1):
    """The program, and those that parse of its edits from `first_line` on."""
    source = re.sub(r" *# [^'\"\n]*$|^#.*", "", source, flags=re.M)
    for text in [source, *_edits(source, first_line)]:
        try:
            yield text, ast.parse(text)
        except SyntaxError:
            continue
