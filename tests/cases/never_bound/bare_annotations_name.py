# From 3.14 a class body has no __annotations__ variable.
# outcome: NameError
# python: >=3.14
class Point:
    x: int
    fields = list(__annotations__)  # expect: SCO501
# message: 6:19: SCO501 '__annotations__' is no variable from Python 3.14 on (NameError); call inspect.get_annotations() on the finished class
