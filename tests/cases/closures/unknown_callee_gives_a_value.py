# Nothing says that the callee keeps it, so only the opt-in rule speaks.
# outcome: ok
from unittest.mock import MagicMock

try_get = MagicMock(side_effect=lambda source, getter: getter(source))
found = []
for key in "ab":
    found.append(try_get({"a": 1, "b": 2}, lambda data: data[key]))  # expect: SCO907
assert found == [1, 2]
# message: 8:62: SCO907 the lambda is passed to try_get() and may run after line 7 rebinds 'key'; add the parameter '*, key=key'
