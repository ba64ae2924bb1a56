# Whenever the variable changes, so does the closure.
# outcome: ok
class Picker:
    def pick(self, sizes):
        best = last = None
        for size in sizes:
            last = lambda: size
            self.last = lambda: size
            if size % 2:
                odd = size
                best = lambda: odd
        return best(), last(), self.last()

assert Picker().pick([1, 2]) == (1, 2, 2)
