# Constant ranges, wrappers, named constants, splits and endless iterators.
# outcome: ok
import itertools
from itertools import count as numbers
RETRIES = 3
UNITS = {"a": 1}

def run(text, size):
    for attempt in range(RETRIES):
        pass
    for index, (unit, tick) in enumerate(zip(sorted(UNITS.items()), itertools.repeat(0))):
        pass
    for piece in text.split(","):
        pass
    for number in numbers():
        if number > 2:
            found = number
            break
    if size < 1:
        return None
    for step in range(size):
        pass
    for other in range(1, size + 1):
        pass
    return attempt, index, unit, tick, piece, found, step, other

run("", 1)
