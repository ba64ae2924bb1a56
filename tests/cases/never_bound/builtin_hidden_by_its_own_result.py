# The assignment makes the builtin's name local before it is called.
# outcome: UnboundLocalError
def longest(words):
    max = max(words, key=len)  # expect: SCO501
    return max

longest(["a"])
