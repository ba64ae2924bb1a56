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
# message: 8:12: SCO904 'factor' may be unbound if the test on line 4 is false (UnboundLocalError); give it a default before that
# message: 17:12: SCO904 'value' may be unbound after the branch on line 14 (UnboundLocalError); give it a default in that branch
