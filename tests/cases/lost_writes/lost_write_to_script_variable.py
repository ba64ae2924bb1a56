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
