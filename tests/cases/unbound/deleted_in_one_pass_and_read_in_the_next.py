# The loop leads from the del back to the read.
# outcome: UnboundLocalError
def consume(items):
    header = "first"
    for item in items:
        print(header, item)  # expect: SCO502
        del (header,)

consume("ab")
# message: 6:15: SCO502 'header' is unbound once line 7 has deleted it (UnboundLocalError); delete it later
