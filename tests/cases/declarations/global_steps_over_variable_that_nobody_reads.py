# With no read, even this declaration does nothing.
# outcome: ok
mode = "module"

def outer(mode):  # expect: SCO901
    def middle():
        global mode  # expect: SCO102
    return middle()

outer("local")
