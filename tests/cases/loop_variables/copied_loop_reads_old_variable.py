# The second loop was copied and its body not renamed.
# outcome: AssertionError
def names():
    found = []
    for user in ("a", "b"):
        found.append(user)
    for guest in ("c", "d"):
        found.append(user)  # expect: SCO906
    return found

assert names() == list("abcd")
# message: 8:22: SCO906 'user' still has its last value from the loop on line 5, while this loop never uses 'guest'; write 'guest' if that was meant
