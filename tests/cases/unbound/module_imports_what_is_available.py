# A newer builtin needs no import, and a probed import is opt-in.
# outcome: ok
# python: <3.15
import sys

def is_available():
    return True

if sys.version_info < (3, 15):
    from types import MappingProxyType as frozendict

if is_available():
    import json

EMPTY = frozendict({})

class Encoder(json.JSONEncoder):  # expect: SCO904
    pass
# message: 17:15: SCO904 'json' may be unbound if the test on line 12 is false (NameError); bind it in an 'else', or guard this use
