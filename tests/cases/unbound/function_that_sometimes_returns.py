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
