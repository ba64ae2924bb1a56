# Each read expects that the name may be missing.
# outcome: ok
import contextlib
import sys
import unittest
if "cache" in globals():
    cache.clear()

cache = {}
with contextlib.suppress(NameError):
    del leftover

leftover = 1
try:
    text_type = legacy
except Exception:
    legacy = text_type = str

if sys.version_info < (3,):
    unicode = unicode

__path__ = [__file__]

def expected():
    with unittest.TestCase().assertRaises(UnboundLocalError):
        print(value)
    value = 1

def asked(flag):
    if flag:
        value = 1
    if "value" not in locals():
        return None
    return value

expected(), asked(False)
