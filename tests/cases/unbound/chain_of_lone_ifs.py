# Several ifs in a row are a chain in disguise.
# outcome: ok
def unit(kind):
    if kind == "a":
        size = 1
    if kind == "b":
        size = 2
    return size  # expect: SCO904

unit("a")
# message: 8:12: SCO904 'size' may be unbound when the test on line 4 is false (line 5 binds it), so Python raises UnboundLocalError; give it a value on that path too
