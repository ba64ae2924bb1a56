# A read-only global declaration can also mean the builtin.
# outcome: ok
def sized(len):  # expect: SCO903
    def real(items):
        global len
        return len(items)
    return real

assert sized(None)("ab") == 2
# message: 3:11: SCO903 'len' hides the builtin in all of sized(); rename it
