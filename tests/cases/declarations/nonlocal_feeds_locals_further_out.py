# The declaration also puts the variable into the frame of the function in between.
# outcome: ok
def outer():
    width = 1
    def middle():
        def inner():
            nonlocal width
        return locals()["width"]
    return middle()

assert outer() == 1
