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
