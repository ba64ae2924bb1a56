# The stack runs its callbacks after the loop.
# outcome: AssertionError
import contextlib

closed = []
with contextlib.ExitStack() as stack:
    for name in "ab":
        stack.callback(lambda: closed.append(name))  # expect: SCO504
assert sorted(closed) == ["a", "b"]
# message: 8:46: SCO504 the lambda is passed to callback() and can run after line 7 rebinds 'name'; add the parameter '*, name=name'
