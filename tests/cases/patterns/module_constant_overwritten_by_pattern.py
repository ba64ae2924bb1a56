# At module level the capture replaces the constant itself.
# outcome: AssertionError
_OK = 200
match [500]:
    case [_OK]:  # expect: SCO204
        print("fine")
assert _OK == 200
# message: 5:11: SCO204 '_OK' captures any value instead of matching that of line 3; use a dotted name, or compare in an 'if' guard
