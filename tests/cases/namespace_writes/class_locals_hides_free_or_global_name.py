# The entry beats a free variable, and loses to a declared global.
# outcome: AssertionError
mode = "module"

def build(size):
    class Table:
        global mode
        locals()["size"] = 0  # expect: SCO306
        locals().update({"mode": "class"})  # expect: SCO306
        rows, kind = size, mode
    return Table

assert build(3).rows == 3
# message: 8:9: SCO306 this entry in locals() hides the enclosing function's 'size' from line 10; use another key
# message: 9:9: SCO306 line 10 ignores this entry in locals(), as 'mode' is declared global; use another key
