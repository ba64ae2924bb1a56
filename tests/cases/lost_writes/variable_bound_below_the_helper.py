# It matters whether the helper can run once the enclosing function has the variable.
# outcome: ok
def unrelated(register, load):
    def hook():
        weights = load()  # expect: SCO902
    register(hook)
    weights = load()
    return weights

def registered_later(register, clock):
    def hook():
        seen = clock()  # expect: SCO105
    seen = clock()
    register(hook)
    return seen

def flag(register):
    def hook():
        fired = True  # expect: SCO105
    register(hook)
    fired = False
    return fired

def shared(register, clock):
    def hook():
        seen = clock()  # expect: SCO105
    register(hook)
    seen = clock()
    return lambda: seen
# message: 5:9: SCO902 this local hides unrelated()'s 'weights' on line 7; rename it, or add 'nonlocal weights' to assign that one
# message: 12:9: SCO105 this sets a local, so registered_later()'s 'seen' on line 13 keeps its value; add 'nonlocal seen', or rename it
# message: 19:9: SCO105 this sets a local, so flag()'s 'fired' on line 21 keeps its value; add 'nonlocal fired', or rename it
# message: 26:9: SCO105 this sets a local, so shared()'s 'seen' on line 28 keeps its value; add 'nonlocal seen', or rename it
