# The call is guarded by a test of the very name.
# outcome: ok
filter = None  # expect: SCO903

def run(record):
    if filter is not None:
        return filter(record)
    return record

run(1)
# message: 3:1: SCO903 'filter' hides the builtin in all of the module; rename it
