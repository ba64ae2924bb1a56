# Postponed annotations cannot bind names.
# outcome: SyntaxError
from __future__ import annotations

def parse(text: (kind := str)):  # expect: SCO110
    return text
