# Collecting the generator runs it to the end before any call.
# outcome: AssertionError
getters = tuple(lambda: index for index in range(2))  # expect: SCO504
first, second = (lambda: index for index in range(2))  # expect: SCO504
spread = [*(lambda: index for index in range(2))]  # expect: SCO504
assert getters[0]() == 0
# message: 3:25: SCO504 the lambda is collected from the generator and runs after line 3 has rebound 'index', so it sees a later value; freeze it with 'index=index'
# message: 4:26: SCO504 the lambda is collected from the generator and runs after line 4 has rebound 'index', so it sees a later value; freeze it with 'index=index'
# message: 5:21: SCO504 the lambda is collected from the generator and runs after line 5 has rebound 'index', so it sees a later value; freeze it with 'index=index'
