# With nothing else in the try, the attribute is what can fail.
# outcome: UnboundLocalError
def name_of(thing):
    try:
        name = thing.name
    except Exception:
        pass
    return name  # expect: SCO502

name_of(1)
