# A bare name in a pattern captures; it does not compare.
# outcome: AssertionError
NOT_FOUND = 404

def describe(status, strict):
    match status, strict:
        case (NOT_FOUND, True):  # expect: SCO204
            return "missing"
    return "fine"

assert describe(200, True) == "fine"
# message: 7:15: SCO204 'NOT_FOUND' captures any value instead of matching that of line 3; use a dotted name, or compare in an 'if' guard
