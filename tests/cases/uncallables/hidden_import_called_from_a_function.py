# From another scope, every binding reaches the call.
# outcome: TypeError
def make(rows):
    list = [row for row in rows]
    return lambda: list(rows)  # expect: SCO203

make("ab")()
# message: 5:20: SCO203 the 'list' of line 4 hides the builtin, so this call raises TypeError; rename that variable
