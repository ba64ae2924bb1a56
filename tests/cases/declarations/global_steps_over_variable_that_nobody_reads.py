# With no read, even this declaration does nothing.
# outcome: ok
mode = "module"

def outer(mode):  # expect: SCO901
    def middle():
        global mode  # expect: SCO102
    return middle()

outer("local")
# message: 5:11: SCO901 this parameter hides the module's 'mode' on line 3; rename it
# message: 7:16: SCO102 'global mode' is not needed, as middle() never assigns the name; remove it
