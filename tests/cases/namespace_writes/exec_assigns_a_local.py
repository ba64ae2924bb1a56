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
# message: 5:5: SCO306 exec() binds 'result' in a copy of the locals, which line 6 does not see; pass exec() a dictionary and read that
# message: 10:5: SCO306 exec() binds 'value' in a copy of the locals, which line 11 does not see; pass exec() a dictionary and read that
