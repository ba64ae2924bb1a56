# This import gives the name another meaning.
# outcome: ok
from datetime import time

def now():
    from time import time  # expect: SCO201
    return time()

assert now() != time
