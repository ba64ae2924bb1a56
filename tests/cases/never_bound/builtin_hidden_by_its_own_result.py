# The assignment makes the builtin's name local before it is called.
# outcome: UnboundLocalError
def longest(words):
    max = max(words, key=len)  # expect: SCO501
    return max

longest(["a"])
# message: 4:11: SCO501 line 4 makes 'max' local to all of longest() and hides the builtin, so Python raises UnboundLocalError; rename the local
