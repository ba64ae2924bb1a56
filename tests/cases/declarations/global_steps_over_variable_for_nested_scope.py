# The declaration changes what a nested function reads.
# outcome: ok
mode = "module"

def outer(mode):  # expect: SCO901
    def middle():
        global mode
        return lambda: mode
    return middle()()

assert outer("local") == "module"
# message: 5:11: SCO901 this parameter hides the module's 'mode' on line 3; rename it
