# Other code reads the name as a global, so the declaration is meant.
# outcome: ok
def measure():
    result = None  # expect: SCO201
    def store():
        global result
        result = 3
    store()
    return result

measure()
assert result == 3
# message: 4:5: SCO201 this local hides the module's 'result' on line 7; rename it, or add 'global result' to assign that one
