# The widget keeps its command.
# outcome: AssertionError
from unittest.mock import MagicMock

tk = MagicMock()
for digit in "12":
    tk.Button(text=digit, command=lambda: digit).pack()  # expect: SCO504
assert tk.Button.call_args_list[0].kwargs["command"]() == "1"
# message: 7:43: SCO504 the lambda is passed to Button() and can run after line 6 rebinds 'digit'; add the parameter '*, digit=digit'
