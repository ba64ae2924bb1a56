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
