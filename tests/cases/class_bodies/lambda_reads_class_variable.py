# A lambda in a class body cannot see the class's variables.
# outcome: NameError
class Scale:
    factor = 2
    apply = staticmethod(lambda value: value * factor)  # expect: SCO302

Scale.apply(1)
# message: 5:48: SCO302 the lambda skips the class's 'factor' on line 4 and raises NameError; give it the parameter '*, factor=factor'
