# Augmented assignment keeps the kind of the value before it.
# outcome: TypeError
def count(items):
    return len(items)

count = 0
count += 1
count("ab")  # expect: SCO203
# message: 8:1: SCO203 'count' is an int from line 6 and hides the function on line 3, so this call raises TypeError; rename it, say to 'count_2'
