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
# message: 5:12: SCO904 'seen' may be unbound if the loop on line 4 never runs (UnboundLocalError); give it a default before that
# message: 9:12: SCO904 'hit' may be unbound if the loop on line 8 never runs (UnboundLocalError); give it a default before that
# message: 13:12: SCO502 'size' is unbound if line 12 skips its ':=' (UnboundLocalError); give it a default before that
