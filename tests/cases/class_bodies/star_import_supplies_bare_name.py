# The star import may provide the name.
# outcome: ok
from math import *

class Circle:
    pi = 3
    def area(self):
        return pi

Circle().area()
