# The function that reads the script's variable never sees the new value.
# outcome: AssertionError
def enable():
    verbose = True  # expect: SCO105

def is_verbose():
    return verbose  # expect: SCO905

if __name__ == "__main__":
    verbose = False
    enable()
    assert is_verbose()
# message: 4:5: SCO105 this sets a local, so the module's 'verbose' on line 10 keeps its value; add 'global verbose', or rename it
# message: 7:12: SCO905 'verbose' is only bound in the __main__ block, on line 10 (NameError once imported); pass it in, or bind it outside
