# A declared name cannot be annotated, before or after the declaration.
# outcome: SyntaxError
def after():
    global total
    total: int = 0  # expect: SCO110

def before():
    depth: int
    global depth  # expect: SCO110

def deleted():
    del width
    global width  # expect: SCO110
