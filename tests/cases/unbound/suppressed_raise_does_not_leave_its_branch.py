# outcome: UnboundLocalError
import contextlib

def pick(flag):
    if flag:
        value = 1
    else:
        with contextlib.suppress(ValueError):
            raise ValueError
    return value  # expect: SCO502

pick(False)
# message: 10:12: SCO502 'value' is unbound after the branch on line 8 (UnboundLocalError); give it a default in that branch
