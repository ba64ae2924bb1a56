"""From a repair to its fix."""

from __future__ import annotations

import ast
from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any

from ..findings import Edit, Fix
from ..repairs import Declare, DropDeclaration, DropImport, Freeze, Qualify, Repair, Undeclare
from ..syntax import Node, defaults, end, parameters
from .declarations import declare, drop_declaration, undeclare
from .statements import remove_item, remove_statement
from .text import CannotEdit, Text, Token, insert


def fix_for(repair: Repair, lines: Sequence[str]) -> Fix | None:
    """The edits that make a repair, in order; None if the text does not allow it.

    `lines` are those that the repair's tree was parsed from, and its table must not be released
    yet. A line end within an edit's text is always a line feed.
    """
    text = Text(lines)
    try:
        fix = _EDITORS[type(repair)](text, repair)
        edits = _in_order(fix.edits)
    except CannotEdit:
        return None
    if any(_is_protected(text.line(number)) for edit in edits for number in _changed(edit)):
        return None
    return fix._replace(edits=edits)


def _in_order(edits: Sequence[Edit]) -> tuple[Edit, ...]:
    """Removing the last two statements of a line takes the `;` between them twice."""
    ordered: list[Edit] = []
    for edit in sorted(edits):
        if ordered and (ordered[-1].end_line, ordered[-1].end_column) > edit[:2]:
            earlier = ordered.pop()
            if earlier.text or edit.text:
                raise CannotEdit
            edit = Edit(earlier.line, earlier.column, edit.end_line, edit.end_column, "pass")
        ordered.append(edit)
    return tuple(ordered)


def _changed(edit: Edit) -> range:
    return range(edit.line, edit.end_line + (edit.end_column > 0))


def _is_protected(line: str) -> bool:
    """Whether a `noqa` comment says that the line's use of names is deliberate."""
    if "#" not in line or "noqa" not in line.lower():
        return False
    from flake8.defaults import NOQA_FILE, NOQA_INLINE_REGEXP

    if match := NOQA_INLINE_REGEXP.search(line):
        codes = match["codes"]
        return not codes or "SCO" in codes or "F824" in codes
    # Left alone on its line, this comment would silence the whole file.
    return bool(NOQA_FILE.search(line))


def _freeze(text: Text, repair: Freeze) -> Fix:
    closure, name = repair.closure, repair.name
    node, mangled = closure.node, closure.mangle(name)
    if not hasattr(node, "args") or mangled in closure.writes or mangled in closure.declarations:
        raise CannotEdit
    text.expect(node, "lambda", "def", "async")
    spelling = text.spelling(name, node)
    star = "" if node.args.vararg or node.args.kwonlyargs else "*, "
    edit = _add_parameter(text, node, f"{star}{spelling}={spelling}")
    return Fix(f"Add the keyword-only parameter '{name}={name}'", (edit,), False)


def _add_parameter(text: Text, function: Node, parameter: str) -> Edit:
    """As the last one, but before `**kwargs`."""
    arguments = function.args
    written = [*getattr(function, "type_params", ()), *parameters(arguments), *defaults(arguments)]
    written = [node for node in written if node is not arguments.kwarg]
    # From here to the end of the list there is only punctuation, and so no string.
    origin = text.end(max(written, key=end)) if written else text.start(function)
    if arguments.kwarg:
        stars = next(token for token in text.tokens(origin) if token.text == "**")
        return insert(stars.start, f"{parameter}, ")
    tokens = [Token("", origin, origin)]
    tokens += takewhile(lambda token: token.text not in (":", "->"), text.tokens(origin))
    last = tokens[-1 if type(function) is ast.Lambda else -2]
    template = {",": " {},", "(": "{}", "lambda": " {}"}.get(last.text, ", {}")
    return insert(last.end, template.format(parameter))


def _drop_import(text: Text, repair: DropImport) -> Fix:
    edits = []
    for alias, statement in repair.bindings:
        if len(statement.names) == 1:
            edits.append(remove_statement(text, statement))
        else:
            items = [Token(node.name, text.start(node), text.end(node)) for node in statement.names]
            edits += remove_item(text, items, statement.names.index(alias))
    return Fix(f"Remove the local import of {repair.bindings[0].name!r}", tuple(edits), False)


def _qualify(text: Text, repair: Qualify) -> Fix:
    tokens = {text.expect(node, node.id) for node in repair.names}
    if any(text.token_at(token.end).text == ":=" for token in tokens):
        raise CannotEdit
    edits = tuple(insert(token.start, f"{repair.owner}.") for token in tokens)
    return Fix(f"Write '{repair.owner}.{repair.names[0].id}'", edits, False)


_EDITORS: dict[type, Callable[[Text, Any], Fix]] = {
    Declare: declare, DropDeclaration: drop_declaration, DropImport: _drop_import,
    Freeze: _freeze, Qualify: _qualify, Undeclare: undeclare,
}
