# A comprehension may not run, and a conditional takes one side.
# outcome: UnboundLocalError
def last(values):
    [(seen := value) for value in values]
    return seen  # expect: SCO904

def lazy(values):
    any((hit := value) for value in values)
    return hit  # expect: SCO904

def side(flag):
    print((size := 1) if flag else 0)
    return size  # expect: SCO502

side(False)
