# The result of the call that got the closure is kept.
# outcome: AssertionError
from unittest.mock import MagicMock

create_action = MagicMock()

def recent(files):
    actions = []
    for name in files:
        action = create_action(name, triggered=lambda: name)  # expect: SCO504
        actions.append(action)
    return actions

recent("ab")
assert create_action.call_args_list[0].kwargs["triggered"]() == "a"
# message: 10:56: SCO504 the lambda is passed to create_action() and can run after line 9 rebinds 'name'; add the parameter '*, name=name'
