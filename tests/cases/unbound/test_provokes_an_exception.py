# A try that only calls something is expected to fail, so this is opt-in.
# outcome: ok
def captured():
    try:
        int("x")
    except ValueError as error:
        message = str(error)
    return message  # expect: SCO904

def staged(make):
    try:
        cause = make()
        raise OSError from cause
    except Exception:
        pass
    return cause  # expect: SCO904

captured(), staged(KeyError)
# message: 8:12: SCO904 'message' may be unbound when the 'try' on line 4 raises nothing (line 7 binds it), so Python raises UnboundLocalError; give it a value on that path too
# message: 16:12: SCO904 'cause' may be unbound when the handler on line 14 runs (line 12 binds it), so Python raises UnboundLocalError; give it a value on that path too
