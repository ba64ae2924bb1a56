# Nothing outside the class has the name either.
# outcome: NameError
class Shape:
    area = width * 2  # expect: SCO501
    width = 3
# message: 4:12: SCO501 'width' is read before line 5 binds it (NameError); bind it first
