# The global has the same value, or is a builtin that is called.
# outcome: ok
import json
step = 2
width = 3

class Ruler:
    import json
    step = step
    width = 3
    type = "ruler"
    def format(self):
        return self.marks
    marks = [(type(n), format(n), n * step * width, json) for n in range(2)]
    later = [step for _ in range(2) if callable(lambda: width)]

assert Ruler.marks[1][2] == 6
