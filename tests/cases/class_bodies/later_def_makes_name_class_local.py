# A method further down makes the read skip the parameter.
# outcome: NameError
def make(handler):
    class View:
        default = handler  # expect: SCO301
        def handler(self):
            pass

make(print)
# message: 5:19: SCO301 the class binds 'handler' too, so this skips make()'s 'handler' on line 3 and raises NameError; rename one of them
