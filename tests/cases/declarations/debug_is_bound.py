# The constant cannot be a target, an attribute that is set or a keyword.
# outcome: SyntaxError
def variable():
    __debug__ = 1  # expect: SCO110

def attribute(options):
    options.__debug__ = 1  # expect: SCO110

def keyword():
    return dict(__debug__=1)  # expect: SCO110

def annotation():
    (__debug__): int  # expect: SCO110
# message: 4:5: SCO110 SyntaxError: '__debug__' is a constant that cannot be bound or deleted; use another name
# message: 7:5: SCO110 SyntaxError: '__debug__' is a constant that cannot be bound or deleted; use another name
# message: 10:17: SCO110 SyntaxError: '__debug__' is a constant that cannot be bound or deleted; use another name
# message: 13:6: SCO110 SyntaxError: '__debug__' is a constant that cannot be bound or deleted; use another name
