# Four functions that hide one global are one mistake; three are three.
# outcome: ok
# says: 4 functions
total = count = 0

def first():
    total = 1  # expect: SCO201
    return total

def second():
    total = count = 2  # expect: SCO201
    return total + count

def third():
    total = count = 3  # expect: SCO201
    return total + count

def fourth():
    total = count = 4  # expect: SCO201
    return total + count
# message: 7:5: SCO201 locals of 4 functions hide the module's 'total' on line 4; rename either them or the module's
# message: 11:13: SCO201 this local hides the module's 'count' on line 4; rename it, or add 'global count' to assign that one
# message: 15:13: SCO201 this local hides the module's 'count' on line 4; rename it, or add 'global count' to assign that one
# message: 19:13: SCO201 this local hides the module's 'count' on line 4; rename it, or add 'global count' to assign that one
