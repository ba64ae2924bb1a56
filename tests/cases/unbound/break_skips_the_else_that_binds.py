# Only the loop's else binds the name.
# outcome: UnboundLocalError
def verdict(values):
    for value in values:
        if value < 0:
            break
    else:
        result = "fine"
    return result  # expect: SCO502

verdict([-1])
# message: 9:12: SCO502 'result' is unbound if the loop on line 4 breaks (UnboundLocalError); give it a default before that
