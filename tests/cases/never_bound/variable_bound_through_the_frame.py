# From 3.13 a frame's f_locals writes through to the variable.
# outcome: ok
# python: >=3.13
import sys

def seeded():
    sys._getframe().f_locals["size"] = 2
    first = size
    size = 0
    return first + size

assert seeded() == 2
