# Each item is kept one way or the other, so the loop picks nothing.
# outcome: ok
def flatten(items):
    flat = []
    for item in items or [None]:
        if isinstance(item, list):
            flat += item
        else:
            flat.append(item)
    if item is None:  # expect: SCO904
        return []
    return flat


assert flatten([1, [2]]) == [1, 2]
# message: 10:8: SCO904 'item' may be unbound if the loop on line 5 never runs (UnboundLocalError); give it a default before that
