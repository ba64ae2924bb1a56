# The enclosing function only annotates it.
# outcome: NameError
def counter():
    count: int
    def bump():
        nonlocal count
        count += 1  # expect: SCO501
    return bump

counter()()
