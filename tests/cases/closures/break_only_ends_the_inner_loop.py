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
# message: 7:36: SCO504 the lambda is stored in 'getters' and can run after line 6 rebinds 'cell'; add the parameter '*, cell=cell'
