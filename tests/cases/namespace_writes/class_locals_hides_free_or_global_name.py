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
