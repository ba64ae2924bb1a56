# Augmented assignment keeps the kind of the value before it.
# outcome: TypeError
def count(items):
    return len(items)

count = 0
count += 1
count("ab")  # expect: SCO203
# message: 8:1: SCO203 the 'count' of line 6 hides the function, so this call raises TypeError; rename that variable
