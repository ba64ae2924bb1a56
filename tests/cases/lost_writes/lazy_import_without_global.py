# The import binds a local, and the module's placeholder stays.
# outcome: AssertionError
# fixed: ok
json = None

def load():
    import json  # expect: SCO105

load()
assert json
# message: 7:12: SCO105 this sets a local, so the module's 'json' on line 4 keeps its value; add 'global json', or rename it
