# Nobody reads the name that a future import binds.
# outcome: ok
from __future__ import annotations

def notes():
    annotations = ["a"]
    return annotations
