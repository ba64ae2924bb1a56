"""The views of a run's findings. Each writes a finding as it comes, and keeps none."""

from __future__ import annotations

from collections.abc import Sequence

from ...reports import Rule
from ..terminal import Terminal
from .text import Format, Full, GitHub

__all__ = ["Format", "open_format"]


def open_format(name: str, terminal: Terminal, rules: Sequence[Rule]) -> Format:
    if name == "json":
        from .records import Json

        return Json(terminal)
    if name == "sarif":
        from .sarif import Sarif

        return Sarif(terminal, rules)
    return {"full": Full, "concise": Format, "github": GitHub}[name](terminal)
