# By the next pass, the variable has moved on.
# outcome: AssertionError
def pairs(values):
    previous, seen = None, []
    for value in values:
        if previous:
            seen.append(previous())
        previous = lambda: value  # expect: SCO504
    return seen

assert pairs([1, 2]) == [1]
# message: 8:28: SCO504 the lambda is kept in 'previous' and can run after line 5 rebinds 'value'; add the parameter '*, value=value'
