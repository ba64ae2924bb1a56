# From 3.13, a write to the function's own `f_locals` binds the variable.
# outcome: ok
# python: >=3.13
import sys


def restore(saved):
    if not saved:
        level = 0
    frame = sys._getframe()
    frame.f_locals.update(saved)
    return level


assert restore({"level": 2}) == 2
