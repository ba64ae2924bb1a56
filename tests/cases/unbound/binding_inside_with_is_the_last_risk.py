# The with block adds nothing that can fail after the binding.
# outcome: UnboundLocalError
def load(path):
    try:
        with open(path) as stream:
            text = stream.read()
    except OSError:
        print("cannot read", path)
    return text  # expect: SCO502

load("no such file")
