# The outer loop goes on and rebinds the variable.
# outcome: AssertionError
def firsts(rows):
    getters = []
    for row in rows:
        for cell in row:
            getters.append(lambda: cell)  # expect: SCO504
            break
    return getters

assert firsts(["a", "b"])[0]() == "a"
