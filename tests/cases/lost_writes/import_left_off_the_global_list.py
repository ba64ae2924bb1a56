# A function that declares its other lazy imports means this one too; a probe does not.
# outcome: AssertionError
csv = json = None

def load_json():
    global json
    import json

def load_all():
    global csv
    import csv
    import json  # expect: SCO105

def has_json():
    import json

load_all()
assert csv and json
# message: 12:12: SCO105 this sets a local, so the module's 'json' on line 3 keeps its value; add 'global json', or rename it
