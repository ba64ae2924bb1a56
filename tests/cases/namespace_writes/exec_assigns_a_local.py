# exec writes to a copy of the locals.
# outcome: AssertionError
def compute(expression):
    result = None
    exec(f"result = {expression}")  # expect: SCO306
    return result

def concatenate(expression):
    value = None
    exec("value = " + expression)  # expect: SCO306
    return value

assert compute("1") == 1 or concatenate("1") == 1
