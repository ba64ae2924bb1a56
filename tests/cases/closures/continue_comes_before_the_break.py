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
