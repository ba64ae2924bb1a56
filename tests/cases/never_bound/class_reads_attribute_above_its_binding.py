# Nothing outside the class has the name either.
# outcome: NameError
class Shape:
    area = width * 2  # expect: SCO501
    width = 3
