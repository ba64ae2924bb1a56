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
# message: 5:14: SCO110 'a' is already a parameter on line 5, so Python raises SyntaxError; rename one of them
# message: 6:20: SCO110 'import *' is only allowed at module level, so Python raises SyntaxError; import the names that you need
# message: 9:5: SCO110 'size' is a parameter on line 8 and cannot be global, so Python raises SyntaxError; rename one of them
# message: 11:5: SCO110 'count' is bound on line 10, before this 'global' declaration, so Python raises SyntaxError; move the declaration above that line
# message: 16:9: SCO110 'value' is declared both global and nonlocal, so Python raises SyntaxError; keep one of the declarations
# message: 20:12: SCO102 'global LIMIT' has no effect, as idle() never assigns or deletes 'LIMIT'; reading or mutating it needs no declaration, so remove it
