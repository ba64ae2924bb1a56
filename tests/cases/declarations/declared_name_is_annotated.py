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
# message: 5:5: SCO110 SyntaxError: 'total' is declared global on line 4 and cannot be annotated; drop the annotation
# message: 9:5: SCO110 SyntaxError: 'depth' is annotated on line 8, before it is declared global; declare it first, and drop the annotation
# message: 13:5: SCO110 SyntaxError: 'width' is deleted on line 12, before it is declared global; declare it first
