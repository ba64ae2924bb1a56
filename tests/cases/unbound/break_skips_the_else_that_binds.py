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
# message: 9:12: SCO502 'result' is unbound when the loop on line 4 is left by 'break' (line 8 binds it), so Python raises UnboundLocalError; give it a value on that path too
