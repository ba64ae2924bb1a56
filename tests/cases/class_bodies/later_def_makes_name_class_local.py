# A method further down makes the read skip the parameter.
# outcome: NameError
def make(handler):
    class View:
        default = handler  # expect: SCO301
        def handler(self):
            pass

make(print)
