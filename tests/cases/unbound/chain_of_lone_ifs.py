# Several ifs in a row are a chain in disguise.
# outcome: ok
def unit(kind):
    if kind == "a":
        size = 1
    if kind == "b":
        size = 2
    return size  # expect: SCO904

unit("a")
# message: 8:12: SCO904 'size' may be unbound if the test on line 6 is false (UnboundLocalError); give it a default above its first binding
