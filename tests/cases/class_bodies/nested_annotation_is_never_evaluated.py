# A postponed annotation looks nothing up.
# outcome: ok
from __future__ import annotations

class Shapes:
    class Point:
        pass

    class Line:
        start: Point
