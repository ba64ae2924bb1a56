# After a miss the assertion is meant to fail, so the wrong exception harms nobody.
# outcome: ok
def check_listed(rows):
    for row in rows:
        if row == "total":
            is_listed = True
    assert is_listed  # expect: SCO904

def check_position(rows):
    for number, row in enumerate(rows):
        if row == "total":
            position = number
    assert position > 0  # expect: SCO502

check_listed(["total"])
# message: 7:12: SCO904 'is_listed' may be unbound if no pass of the loop on line 4 binds it (UnboundLocalError); set it to None before the loop, and test it here
# message: 13:12: SCO502 'position' is unbound if no pass of the loop on line 10 binds it (UnboundLocalError); set it to None before the loop, and test it here
