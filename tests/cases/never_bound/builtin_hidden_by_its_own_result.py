# The assignment makes the builtin's name local before it is called.
# outcome: UnboundLocalError
def longest(words):
    max = max(words, key=len)  # expect: SCO501
    return max

longest(["a"])
# message: 4:11: SCO501 'max' is unbound, as line 4 makes it local, hiding the builtin (UnboundLocalError); rename the local
