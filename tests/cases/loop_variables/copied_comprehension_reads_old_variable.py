# The same slip in a comprehension.
# outcome: AssertionError
def names():
    for user in ("a", "b"):
        print(user)
    return [user for guest in "cd"]  # expect: SCO906

assert names() == ["c", "d"]
