# From another scope, every binding reaches the call.
# outcome: TypeError
def make(rows):
    list = [row for row in rows]
    return lambda: list(rows)  # expect: SCO203

make("ab")()
