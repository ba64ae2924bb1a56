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
# message: 13:12: SCO904 'value' may be unbound after the branch on line 12 (UnboundLocalError); give it a default in that branch
