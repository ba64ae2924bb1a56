# The import alias is followed.
# outcome: UnboundLocalError
from contextlib import suppress as ignoring

def nickname(profile):
    with ignoring(KeyError):
        name = profile["nickname"]
    return name  # expect: SCO502

nickname({})
