# The import binds a local, and the module's placeholder stays.
# outcome: AssertionError
json = None

def load():
    import json  # expect: SCO105

load()
assert json
