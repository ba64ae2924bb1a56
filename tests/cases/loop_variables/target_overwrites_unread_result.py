# The result of a call is no default for an empty loop.
# outcome: AssertionError
def summary(labels):
    with memoryview(b""):
        label = max(labels, key=labels.count)
    counts = {}
    for label in labels:  # expect: SCO202
        counts[label] = counts.get(label, 0) + 1
    return label, counts

assert summary(["a", "a", "b"])[0] == "a"
# message: 7:9: SCO202 this 'for' overwrites the 'label' of line 5, which line 9 still needs; rename this target
