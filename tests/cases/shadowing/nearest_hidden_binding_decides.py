# The inner local hides the function's variable, not the module's.
# outcome: ok
level = 0

def outer():
    level = 1  # expect: SCO201
    def inner():
        level = 2  # expect: SCO902
        return level
    return level + inner()

assert outer() == 3
# message: 6:5: SCO201 this local hides the module's 'level' on line 3; rename it, or add 'global level' to assign that one
# message: 8:9: SCO902 this local hides outer()'s 'level' on line 6; rename it, or add 'nonlocal level' to assign that one
