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
