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
# message: 5:5: SCO306 exec() assigns 'result' in a copy of the locals, so line 6 does not see it; pass exec() a dictionary and read the value from that
# message: 10:5: SCO306 exec() assigns 'value' in a copy of the locals, so line 11 does not see it; pass exec() a dictionary and read the value from that
