# The import alias is followed.
# outcome: UnboundLocalError
from contextlib import suppress as ignoring

def nickname(profile):
    with ignoring(KeyError):
        name = profile["nickname"]
    return name  # expect: SCO502

nickname({})
# message: 8:12: SCO502 'name' is unbound when the 'with' on line 6 suppresses an exception (line 7 binds it), so Python raises UnboundLocalError; give it a value on that path too
