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
