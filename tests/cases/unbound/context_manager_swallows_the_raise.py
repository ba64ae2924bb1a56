# Code after the with is reachable, so the read can succeed.
# outcome: ok
import unittest

def check():
    with unittest.TestCase().assertRaises(KeyError):
        value = 1
        raise KeyError
    return value

check()
