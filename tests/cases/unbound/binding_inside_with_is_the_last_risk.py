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
# message: 9:12: SCO502 'text' is unbound after the handler on line 7 (UnboundLocalError); end the handler with 'raise' or 'return'
