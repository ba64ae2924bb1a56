# The lambda is expected to raise, and locals() is asked through a method.
# outcome: ok
import typing
import unittest
if typing.TYPE_CHECKING:
    from decimal import Decimal

if not typing.TYPE_CHECKING:
    Amount = float
else:
    Amount = Decimal

def check(flag):
    unittest.TestCase().assertRaises(NameError, lambda: Decimal)
    if flag:
        value = 1
    return locals().get("value") and value

check(False)
