# The call comes first and still finds the builtin.
# outcome: ok
total = sum([1, 2])
sum = 0  # expect: SCO903
