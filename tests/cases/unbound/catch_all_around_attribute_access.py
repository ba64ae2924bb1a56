# With nothing else in the try, the attribute is what can fail.
# outcome: UnboundLocalError
def name_of(thing):
    try:
        name = thing.name
    except Exception:
        pass
    return name  # expect: SCO502

name_of(1)
# message: 8:12: SCO502 'name' is unbound after the handler on line 6 (UnboundLocalError); give it a default in the handler
