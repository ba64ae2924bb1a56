# The import can reach the call, so it is not certain to fail.
# outcome: ok
try:
    from json import dumps
except ImportError:
    dumps = None

def encode(value):
    return dumps(value)

assert encode(1) == dumps(1)
