# Collecting the generator runs it to the end before any call.
# outcome: AssertionError
getters = tuple(lambda: index for index in range(2))  # expect: SCO504
first, second = (lambda: index for index in range(2))  # expect: SCO504
spread = [*(lambda: index for index in range(2))]  # expect: SCO504
assert getters[0]() == 0
