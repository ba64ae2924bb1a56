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
