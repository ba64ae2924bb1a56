# The loop around it reads the parameter again.
# outcome: AssertionError
def store(key, rows, waiting):
    filed = []
    while rows:
        filed.append((key, rows.pop()))
        for key in waiting:  # expect: SCO202
            print(key)
    return filed

assert store("a", [1, 2], "z") == [("a", 2), ("a", 1)]
# message: 7:13: SCO202 this 'for' overwrites the parameter 'key', which line 6 still needs; rename this target
