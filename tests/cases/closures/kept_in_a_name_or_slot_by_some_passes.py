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
# message: 8:32: SCO504 the lambda is kept in 'best' and can run after line 6 rebinds 'size'; add the parameter '*, size=size'
# message: 9:37: SCO504 the lambda is stored in 'self' and can run after line 6 rebinds 'size'; add the parameter '*, size=size'
