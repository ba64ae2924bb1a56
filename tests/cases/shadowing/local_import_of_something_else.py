# This import gives the name another meaning.
# outcome: ok
from datetime import time

def now():
    from time import time  # expect: SCO201
    return time()

assert now() != time
# message: 6:22: SCO201 this local hides the module's 'time' on line 3; rename it
