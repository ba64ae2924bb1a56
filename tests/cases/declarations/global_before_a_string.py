# Removing the declaration makes the string a docstring, so that fix is not a safe one.
# outcome: AssertionError
# fixed: ok
LIMIT = 3

def limit():
    global LIMIT  # expect: SCO102
    """Give the limit."""
    return LIMIT

assert limit.__doc__
# message: 7:12: SCO102 'global LIMIT' is not needed, as limit() never assigns the name; remove it
