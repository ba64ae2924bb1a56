# Later passes rebind the variable and leave the closure in place.
# outcome: AssertionError
class Picker:
    def pick(self, sizes):
        best = None
        for size in sizes:
            if size % 2:
                best = lambda: size  # expect: SCO504
                self.best = lambda: size  # expect: SCO504
        return best

assert Picker().pick([1, 2])() == 1
