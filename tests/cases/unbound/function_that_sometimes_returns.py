# One path of the callee returns.
# outcome: UnboundLocalError
def complain(strict):
    if not strict:
        return
    raise ValueError

def pick(flag):
    if flag:
        value = 1
    else:
        complain(False)
    return value  # expect: SCO904

pick(False)
# message: 13:12: SCO904 'value' may be unbound when the branch on line 12 is taken (line 10 binds it), so Python raises UnboundLocalError; give it a value on that path too
