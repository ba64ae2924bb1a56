# Only the first iterable of a comprehension may yield.
# outcome: SyntaxError
def allowed():
    return [item for item in (yield)]

def refused(items):
    return [(yield item) for item in items]  # expect: SCO110
# message: 7:14: SCO110 SyntaxError: 'yield' cannot be used in a comprehension; write a 'for' loop
