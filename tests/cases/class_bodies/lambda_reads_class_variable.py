# A lambda in a class body cannot see the class's variables.
# outcome: NameError
class Scale:
    factor = 2
    apply = staticmethod(lambda value: value * factor)  # expect: SCO302

Scale.apply(1)
