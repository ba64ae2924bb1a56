# Several ifs in a row are a chain in disguise.
# outcome: ok
def unit(kind):
    if kind == "a":
        size = 1
    if kind == "b":
        size = 2
    return size  # expect: SCO904

unit("a")
