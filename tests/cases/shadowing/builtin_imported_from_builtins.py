# Importing the builtin itself hides nothing.
# outcome: ok
from builtins import open

def fast(items, len=len):
    return len(items), open
