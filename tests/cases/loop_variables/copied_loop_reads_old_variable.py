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
