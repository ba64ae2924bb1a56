# The call comes first and still finds the builtin.
# outcome: ok
total = sum([1, 2])
sum = 0  # expect: SCO903
# message: 4:1: SCO903 'sum' hides the builtin in all of the module; rename it
