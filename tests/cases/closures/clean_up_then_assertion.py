# No later call makes a clean-up run early.
# outcome: AssertionError
import unittest

closed = []

class Check(unittest.TestCase):
    def runTest(self):
        for name in "ab":
            self.addCleanup(lambda: closed.append(name))  # expect: SCO504
            self.assertTrue(name)

Check().run()
assert sorted(closed) == ["a", "b"]
# message: 10:51: SCO504 the lambda is passed to addCleanup() and can run after line 9 rebinds 'name'; add the parameter '*, name=name'
