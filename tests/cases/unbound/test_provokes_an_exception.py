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
# message: 8:12: SCO904 'message' may be unbound if the 'try' on line 4 succeeds (UnboundLocalError); bind it in an 'else' too
# message: 16:12: SCO904 'cause' may be unbound after the handler on line 14 (UnboundLocalError); give it a default in the handler
