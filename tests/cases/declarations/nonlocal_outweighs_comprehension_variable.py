# Without the declaration, the comprehension would take the name from the lambda on Python 3.12.
# outcome: ok
def outer():
    size = 1
    def inner():
        nonlocal size
        return [size for size in "ab"], lambda: size
    return inner()[1]()

assert outer() == 1
