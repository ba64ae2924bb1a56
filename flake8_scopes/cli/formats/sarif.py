"""SARIF 2.1.0."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from ... import __version__
from ...findings import Finding, Fix, Place
from ...reports import Rule
from ..linting import Result
from ..quoting import steps_of
from ..reference import FAILURE_TEXTS, example, examples_in_markdown, prose
from ..terminal import Terminal
from .records import Json, Record
from .text import relative_path

_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"


class Sarif(Json):
    def __init__(self, terminal: Terminal, rules: Sequence[Rule]) -> None:
        described = [*map(_rule, rules), *map(_failure, FAILURE_TEXTS)]
        described.sort(key=lambda rule: rule["id"])
        self._rules = {rule["id"]: (index, rule) for index, rule in enumerate(described)}
        driver = {"name": "flake8-scopes", "version": __version__, "rules": described}
        run = {"tool": {"driver": driver}, "columnKind": "unicodeCodePoints", "results": []}
        log = json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]})
        super().__init__(terminal, log.removesuffix("]}]}"))

    def _end(self, is_complete: bool) -> str:
        return f'], "invocations": {json.dumps([{"executionSuccessful": is_complete}])}}}]}}'

    def _record(self, result: Result, finding: Finding) -> Record:
        def labelled(place: Place) -> Record:
            return {**_location(result, place), "message": _message(place.label)}

        index, rule = self._rules[finding.code]
        is_in_cell = result.layout.cell_and_line(finding.line)[0] is not None
        where = f"{result.layout.name_line(finding.line)}: " * is_in_cell
        record = {
            "ruleId": finding.code, "ruleIndex": index, **rule["defaultConfiguration"],
            "message": _message(where + finding.message),
            "locations": [_location(result, finding)],
            "relatedLocations": [
                {"id": number, **labelled(place)} for number, place in enumerate(finding.places, 1)
            ],
        }
        if finding.path:
            steps = [{"location": labelled(place)} for place in steps_of(finding)]
            record["codeFlows"] = [{"threadFlows": [{"locations": steps}]}]
        if finding.fix:
            record["fixes"] = [_fix(result, finding.fix)]
        return record


def _rule(rule: Rule) -> Record:
    why = prose(rule.why)
    text = f"{why}\n\nFaulty:\n\n{example(rule.faulty)}\nRepaired:\n\n{example(rule.repaired)}"
    # Dead declarations, shadowing and the opt-in rules are about code that may well work.
    is_mild = rule.is_opt_in or rule.code in ("SCO101", "SCO102", "SCO103", "SCO201")
    return {
        "id": rule.code, "shortDescription": {"text": rule.title}, "fullDescription": {"text": why},
        "help": {"text": text, "markdown": f"{why}\n\n{examples_in_markdown(rule)}"},
        "defaultConfiguration": {"level": "warning" if is_mild else "error"},
    }


def _failure(code: str) -> Record:
    text = {"text": FAILURE_TEXTS[code]}
    return {
        "id": code, "shortDescription": {"text": "file was not checked"}, "fullDescription": text,
        "help": text, "defaultConfiguration": {"level": "error"},
    }


def _message(text: str) -> Record:
    """In SARIF, `[text](target)` would be a link and `{0}` a placeholder."""
    text = re.sub(r"[\[\]]", r"\\\g<0>", text) if "](" in text else text
    return {"text": re.sub(r"\{\d+\}", r"{\g<0>}", text)}


def _artifact(result: Result) -> Record:
    path = relative_path(result.path)
    return {"uri": Path(path).as_uri() if os.path.isabs(path) else quote(os.fsencode(path))}


def _region(line: int, column: int, end_line: int, end_column: int) -> Record:
    return {
        "startLine": line, "startColumn": column + 1,
        "endLine": end_line, "endColumn": end_column + 1,
    }


def _location(result: Result, spot: Finding | Place) -> Record:
    cell, line = result.layout.cell_and_line(spot.line)
    region = _region(line, spot.column, line, spot.column + spot.length)
    if cell is None:
        return {"physicalLocation": {"artifactLocation": _artifact(result), "region": region}}
    # A region would be read as a position in the notebook's JSON.
    return {
        "physicalLocation": {"artifactLocation": _artifact(result), "region": {"startLine": 1}},
        "logicalLocations": [{"name": f"cell {cell}"}],
        "properties": {"cell": cell, **region},
    }


def _fix(result: Result, fix: Fix) -> Record:
    replacements = [
        {"deletedRegion": _region(*edit[:4]), "insertedContent": {"text": edit.text}}
        for edit in fix.edits
    ]
    return {
        "description": _message(fix.title),
        "artifactChanges": [{"artifactLocation": _artifact(result), "replacements": replacements}],
        "properties": {"safe": fix.is_safe},
    }
