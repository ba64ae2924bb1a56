# The import alias is followed.
# outcome: UnboundLocalError
from contextlib import suppress as ignoring

def nickname(profile):
    with ignoring(KeyError):
        name = profile["nickname"]
    return name  # expect: SCO502

nickname({})
# message: 8:12: SCO502 'name' is unbound if line 6 suppresses an exception (UnboundLocalError); give it a default before that
