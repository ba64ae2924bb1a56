# Captures that are used, that unwrap a value, or that only name a position.
# outcome: ok
N = 3
y = len("ab")

def size(shape):
    match shape:
        case [N, M]:  # expect: SCO201
            return N * M
        case [x, y, z]:  # expect: SCO201
            return x
        case {"rows": ROWS, "name": Name}:
            return ROWS
        case [*REST] | {**REST}:
            return 0
        case str() as TEXT:
            return 0

def unwrap(value):
    match value:
        case [value]:
            pass
    return value

def name(items):
    for item in items:
        pass
    match items:
        case [item]:
            return 1
# message: 8:15: SCO201 this local hides the module's 'N' on line 3; rename it
# message: 10:18: SCO201 this local hides the module's 'y' on line 4; rename it
