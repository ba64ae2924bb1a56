# The parameter, local or constant was to be compared with, as nothing reads the capture.
# outcome: AssertionError
ready = 1

def is_reply(message, expected):
    limit = len(message)
    match message:
        case {"id": expected}:  # expect: SCO204
            return True
        case {"size": limit}:  # expect: SCO204
            return True
        case {"state": ready}:  # expect: SCO204
            return True
        case {"colour": RED}:  # expect: SCO204
            return True
    return False

assert not is_reply({"id": 1}, 2)
# message: 8:21: SCO204 'expected' captures any value instead of matching that of line 5; use a dotted name, or compare in an 'if' guard
# message: 10:23: SCO204 'limit' captures any value instead of matching that of line 6; use a dotted name, or compare in an 'if' guard
# message: 12:24: SCO204 'ready' captures any value instead of matching that of line 3; use a dotted name, or compare in an 'if' guard
# message: 14:25: SCO204 'RED' captures any value instead of matching; use a dotted name, or compare in an 'if' guard
