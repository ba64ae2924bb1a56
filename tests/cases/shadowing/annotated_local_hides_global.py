# A declared name cannot be annotated.
# outcome: ok
# says: drop the annotation
limit = 1

def clamp(value):
    limit: int = 5  # expect: SCO201
    return min(value, limit)
# message: 7:5: SCO201 this local hides the module's 'limit' on line 4; rename it, or add 'global limit' and drop the annotation to assign that one
