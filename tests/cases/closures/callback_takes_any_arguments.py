# A frozen value must not take the place of an argument.
# outcome: AssertionError
# fixed: ok
handlers = []
for key in "ab":
    handlers.append(lambda *event: key)  # expect: SCO504
assert [handler("click") for handler in handlers] == ["a", "b"]
# message: 6:36: SCO504 the lambda is stored in 'handlers' and can run after line 5 rebinds 'key'; add the keyword-only parameter 'key=key'
