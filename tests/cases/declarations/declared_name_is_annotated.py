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
# message: 5:5: SCO110 'total' is declared global on line 4 and cannot be annotated, so Python raises SyntaxError; annotate it in the scope that owns it
# message: 9:5: SCO110 'depth' is annotated on line 8, before this 'global' declaration, so Python raises SyntaxError; drop the annotation
# message: 13:5: SCO110 'width' is deleted on line 12, before this 'global' declaration, so Python raises SyntaxError; move the declaration above that line
