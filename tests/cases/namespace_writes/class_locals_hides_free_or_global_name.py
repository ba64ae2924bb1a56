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
# message: 8:9: SCO306 writing 'size' to the class's locals() makes reads in the class body miss the enclosing function's 'size'; use another name
# message: 9:9: SCO306 writing 'mode' to the class's locals() is ignored by reads, as 'mode' is declared global; use another name
