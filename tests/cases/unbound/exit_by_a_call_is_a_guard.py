# A call that never returns guards a read as well as `raise` does.
# outcome: ok
import sys

def load(settings, lines):
    for line in lines:
        if "=" in line:
            settings.key, value = line.split("=")
    if settings.key is None:
        sys.exit("no setting")
    return value  # expect: SCO904
# message: 11:12: SCO904 'value' may be unbound if no pass of the loop on line 6 binds it (UnboundLocalError); give it a default before that
