# A class attribute is no enclosing variable.
# outcome: ok
class Counter:
    total = 0
    def reset(self):
        global total
        total = 1

Counter().reset()
