# One default on the outer lambda serves both.
# outcome: NameError
class Steps:
    size = 2
    make = staticmethod(lambda: (size, lambda: size))  # expect: SCO302

Steps.make()
# message: 5:34: SCO302 the lambda skips the class's 'size' on line 4 and raises NameError; give it the parameter '*, size=size'
