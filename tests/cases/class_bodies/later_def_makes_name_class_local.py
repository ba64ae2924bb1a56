# A method further down makes the read skip the parameter.
# outcome: NameError
def make(handler):
    class View:
        default = handler  # expect: SCO301
        def handler(self):
            pass

make(print)
# message: 5:19: SCO301 'handler' is read before this class binds it, so Python skips the 'handler' of make() on line 3 and looks in globals; rename one of them
