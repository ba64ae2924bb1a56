# Either way past the read's condition goes with one of the bindings.
# outcome: ok
def action_for(icon=None, check=None):
    if check:
        action = "check"
    if icon is not None:
        action = "icon"
    if icon is not None or check is not None:
        return action  # expect: SCO904
    return ""


assert (action_for(), action_for(icon=1), action_for(check=1)) == ("", "icon", "check")
# message: 9:16: SCO904 'action' may be unbound if the test on line 6 is false (UnboundLocalError); give it a default above its first binding
