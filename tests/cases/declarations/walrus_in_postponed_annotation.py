# Postponed annotations cannot bind names.
# outcome: SyntaxError
from __future__ import annotations

def parse(text: (kind := str)):  # expect: SCO110
    return text
# message: 5:18: SCO110 SyntaxError: ':=' cannot be used in an annotation; compute the value in a statement of its own
