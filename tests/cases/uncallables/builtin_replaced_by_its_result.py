# The first call reaches the builtin, and the second its result.
# outcome: TypeError
max = max([1, 2])
print(max([3, 4]))  # expect: SCO203
# message: 4:7: SCO203 the 'max' of line 3 hides the builtin, so this call raises TypeError; rename that variable
