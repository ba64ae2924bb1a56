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
# message: 8:22: SCO906 'user' is the last item of the loop on line 5, and this loop never uses 'guest'; write 'guest'
