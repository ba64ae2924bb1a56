# The global that the read finds is the same module.
# outcome: ok
import json

def make():
    import json
    class Codec:
        json = json
    return Codec

assert make().json is json
