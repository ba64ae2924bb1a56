# The callback reads its own local, and the enclosing variable can only be None.
# outcome: AssertionError
# fixed: ok
def open_pool(make):
    pool = None
    def factory():
        pool = make()  # expect: SCO105
        return pool
    factory()
    return pool

assert open_pool(list) == []
# message: 7:9: SCO105 this sets a local, so open_pool()'s 'pool' on line 5 keeps its value; add 'nonlocal pool', or rename it
