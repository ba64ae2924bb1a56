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
# message: 17:15: SCO904 'json' may be unbound when the test on line 12 is false (line 13 binds it), so Python raises NameError; give it a value on that path too
