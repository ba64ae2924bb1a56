# Collecting the generator runs it to the end before any call.
# outcome: AssertionError
getters = tuple(lambda: index for index in range(2))  # expect: SCO504
first, second = (lambda: index for index in range(2))  # expect: SCO504
spread = [*(lambda: index for index in range(2))]  # expect: SCO504
assert getters[0]() == 0
# message: 3:25: SCO504 the lambda is collected and can run after line 3 rebinds 'index'; add the parameter '*, index=index'
# message: 4:26: SCO504 the lambda is collected and can run after line 4 rebinds 'index'; add the parameter '*, index=index'
# message: 5:21: SCO504 the lambda is collected and can run after line 5 rebinds 'index'; add the parameter '*, index=index'
