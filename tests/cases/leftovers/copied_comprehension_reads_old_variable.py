# The same slip in a comprehension.
# outcome: AssertionError
def names():
    for user in ("a", "b"):
        print(user)
    return [user for guest in "cd"]  # expect: SCO906

assert names() == ["c", "d"]
# message: 6:13: SCO906 'user' is the last item of the loop on line 4, and this loop never uses 'guest'; write 'guest'
