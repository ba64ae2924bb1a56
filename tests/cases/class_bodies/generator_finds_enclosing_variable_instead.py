# The generator expression skips the class and finds the parameter.
# outcome: AssertionError
def make(size):
    class Grid:
        size = 2
        cells = list(size for _ in "a")  # expect: SCO302
    return Grid

assert make(9).cells == [2]
# message: 6:22: SCO302 the generator expression skips the class's 'size' on line 5 and gets the one on line 3; define it outside the class
