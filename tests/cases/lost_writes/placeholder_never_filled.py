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
