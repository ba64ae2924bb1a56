# The callback reads its own local, and the enclosing variable can only be None.
# outcome: AssertionError
def open_pool(make):
    pool = None
    def factory():
        pool = make()  # expect: SCO105
        return pool
    factory()
    return pool

assert open_pool(list) == []
# message: 6:9: SCO105 'pool' is a new local, so the 'pool' of open_pool() on line 4 keeps its value; add 'nonlocal pool', or rename the local
