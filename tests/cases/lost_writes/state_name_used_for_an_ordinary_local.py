# Every value that these functions store is one that they read.
# outcome: ok
mode = None
unused = None

def set_mode(value):
    global mode
    mode = value

def main():
    mode = "quiet"  # expect: SCO201
    unused = 1  # expect: SCO201
    set_mode(mode * unused)

def cycle():
    mode = 0  # expect: SCO201
    for _ in range(2):
        print(mode)
        mode = 1

def later():
    mode = 0  # expect: SCO201
    show = lambda: mode
    print(mode)
    mode = 1
    return show

print(mode)
# message: 11:5: SCO201 this local hides the module's 'mode' on line 3; rename it, or add 'global mode' to assign that one
# message: 12:5: SCO201 this local hides the module's 'unused' on line 4; rename it, or add 'global unused' to assign that one
# message: 16:5: SCO201 this local hides the module's 'mode' on line 3; rename it, or add 'global mode' to assign that one
# message: 22:5: SCO201 this local hides the module's 'mode' on line 3; rename it, or add 'global mode' to assign that one
