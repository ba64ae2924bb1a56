# An exit that tests something related may be what protects the read.
# outcome: ok
def scale(size, limit):
    if size > 10:
        factor = 2
    if size <= limit:
        return None
    return factor  # expect: SCO904

def flagged(text, parse):
    if text:
        value, failed = parse(text)
    else:
        failed = parse(None)
    if failed:
        return None
    return value  # expect: SCO904
