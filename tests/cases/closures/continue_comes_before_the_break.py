# The loop does not always end after the store.
# outcome: AssertionError
def collect(values):
    getters = []
    for value in values:
        getters.append(lambda: value)  # expect: SCO504
        if value < 2:
            continue
        break
    return getters

assert collect([1, 2])[0]() == 1
# message: 6:32: SCO504 the lambda is stored in 'getters' and can run after line 5 rebinds 'value'; add the parameter '*, value=value'
