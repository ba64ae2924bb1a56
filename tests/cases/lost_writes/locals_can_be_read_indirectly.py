# A closure, locals() and a mangled read all see the local.
# outcome: ok
name = "module"

def by_locals():
    name = "local"  # expect: SCO201
    return "{name}".format(**locals())

def by_closure():
    name = "local"  # expect: SCO201
    return lambda: name

class Box:
    def __init__(self):
        self.__size = 0

    def grow(self):
        __size = 1
        return __size

print(name)
# message: 6:5: SCO201 this local hides the module's 'name' on line 3; rename it, or add 'global name' to assign that one
# message: 10:5: SCO201 this local hides the module's 'name' on line 3; rename it, or add 'global name' to assign that one
