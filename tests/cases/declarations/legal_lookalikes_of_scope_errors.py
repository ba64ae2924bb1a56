# These look like scope errors and compile.
# outcome: ok
def load():
    import json
    global json

def parenthesised():
    global size
    (size): int = 1

def lambdas(rows):
    return [lambda: (row := 0) for row in rows]

class Node:
    def reset(self):
        nonlocal __class__
        __class__ = int
