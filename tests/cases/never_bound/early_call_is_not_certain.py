# The call is conditional, or goes to a function that was replaced or is decorated.
# outcome: ok
import functools
import sys

def needs_late():
    return LATE

def replaced():
    return LATE

@functools.cache
def decorated():
    return LATE

def typed():
    size: LATE = 1
    return size if not sys.argv else 0

replaced = int
replaced(), typed()
if not sys.argv:
    needs_late(), decorated()

for _ in ():
    needs_late()

LATE = 1
