# Nothing in the file reads the setting, but whoever imports it does.
# outcome: AssertionError
# fixed: ok
DEBUG = False

def enable_debug():
    DEBUG = True  # expect: SCO105

enable_debug()
assert globals()["DEBUG"]
# message: 7:5: SCO105 this sets a local, so the module's 'DEBUG' on line 4 keeps its value; add 'global DEBUG', or rename it
