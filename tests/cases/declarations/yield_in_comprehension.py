# Only the first iterable of a comprehension may yield.
# outcome: SyntaxError
def allowed():
    return [item for item in (yield)]

def refused(items):
    return [(yield item) for item in items]  # expect: SCO110
