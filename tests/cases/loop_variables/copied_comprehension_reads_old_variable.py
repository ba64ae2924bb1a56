# The same slip in a comprehension.
# outcome: AssertionError
def names():
    for user in ("a", "b"):
        print(user)
    return [user for guest in "cd"]  # expect: SCO906

assert names() == ["c", "d"]
# message: 6:13: SCO906 'user' still has its last value from the loop on line 4, while this loop never uses 'guest'; write 'guest' if that was meant
