# A class without brackets is a capture too.
# outcome: AssertionError
# says: 'Point()'
from fractions import Fraction

class Point:
    pass

class line:
    pass

def kind(shape):
    match shape:
        case [Point]:  # expect: SCO204
            return Point
        case [Fraction, line]:  # expect: SCO204 SCO204
            return "pair"
        case {"size": int}:  # expect: SCO204
            return "sized"

assert kind([1]) is None
# message: 14:15: SCO204 'Point' captures any value instead of matching that of line 6; write 'Point()' to test for the class
# message: 16:15: SCO204 'Fraction' captures any value instead of matching that of line 4; write 'Fraction()' to test for the class
# message: 16:25: SCO204 'line' captures any value instead of matching that of line 9; write 'line()' to test for the class
# message: 18:23: SCO204 'int' captures any value instead of matching; write 'int()' to test for the class
