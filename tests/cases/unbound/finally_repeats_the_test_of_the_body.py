# The lookup in the repeated test is not taken to fail.
# outcome: ok
def swap(options, state):
    try:
        if options["swap"]:
            saved = state
    finally:
        if options["swap"]:
            print(saved)  # expect: SCO904

swap({"swap": False}, 1)
# message: 9:19: SCO904 'saved' may be unbound if the 'try' ends before line 6 binds it (UnboundLocalError); set it to None above the 'try', and test it here
