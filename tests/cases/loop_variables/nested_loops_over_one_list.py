# Without a break, the inner loop does not hand the rest back to the outer one.
# outcome: AssertionError
def firsts(items):
    found = []
    for item in items:
        for item in items:  # expect: SCO202
            pass
        found.append(item)
    return found

assert firsts("ab") == ["a", "b"]
# message: 6:13: SCO202 this 'for' overwrites the 'item' of line 5, which line 8 still needs; rename this target
