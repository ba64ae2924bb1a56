# The cell still holds the discarded class.
# outcome: AssertionError
# python: <3.13
import dataclasses as dc

@dc.dataclass(slots=True)
class Point:
    def kind(self):
        return __class__  # expect: SCO404

assert Point().kind() is Point
