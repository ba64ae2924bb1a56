# Python stops at the first error; each one is reported, and other rules still run.
# outcome: SyntaxError
LIMIT = 1

def twice(a, a):  # expect: SCO110
    from os import *  # expect: SCO110

def late(size):
    global size  # expect: SCO110
    count = 0
    global count  # expect: SCO110

def both():
    value = 1
    def inner():
        global value  # expect: SCO110
        nonlocal value

def idle():
    global LIMIT  # expect: SCO102
# message: 5:14: SCO110 SyntaxError: 'a' is already a parameter on line 5; rename one of them
# message: 6:20: SCO110 SyntaxError: 'import *' is only allowed at module level; import the names that you need
# message: 9:5: SCO110 SyntaxError: 'size' is a parameter on line 8 and cannot be global; remove the declaration, or rename the parameter
# message: 11:5: SCO110 SyntaxError: 'count' is bound on line 10, before it is declared global; declare it first
# message: 16:9: SCO110 SyntaxError: 'value' is declared both global and nonlocal; keep one of the declarations
# message: 20:12: SCO102 'global LIMIT' is not needed, as idle() never assigns the name; remove it
