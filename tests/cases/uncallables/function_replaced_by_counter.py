# Augmented assignment keeps the kind of the value before it.
# outcome: TypeError
def count(items):
    return len(items)

count = 0
count += 1
count("ab")  # expect: SCO203
