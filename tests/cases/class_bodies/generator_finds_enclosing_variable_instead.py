# The generator expression skips the class and finds the parameter.
# outcome: AssertionError
def make(size):
    class Grid:
        size = 2
        cells = list(size for _ in "a")  # expect: SCO302
    return Grid

assert make(9).cells == [2]
