# The import binds a local, and the module's placeholder stays.
# outcome: AssertionError
json = None

def load():
    import json  # expect: SCO105

load()
assert json
# message: 6:12: SCO105 'json' is a new local that is never read, so the module's 'json' on line 3 keeps its value; add 'global json', or rename the local
