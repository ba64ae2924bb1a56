# With nothing else in the try, the attribute is what can fail.
# outcome: UnboundLocalError
def name_of(thing):
    try:
        name = thing.name
    except Exception:
        pass
    return name  # expect: SCO502

name_of(1)
# message: 8:12: SCO502 'name' is unbound when the handler on line 6 runs (line 5 binds it), so Python raises UnboundLocalError; give it a value on that path too
