# The cell still holds the discarded class.
# outcome: AssertionError
# python: <3.13
import dataclasses as dc

@dc.dataclass(slots=True)
class Point:
    def kind(self):
        return __class__  # expect: SCO404

assert Point().kind() is Point
# message: 9:16: SCO404 slots=True replaces the class on line 7, so before Python 3.13.14 '__class__' is the old one; write 'Point'
