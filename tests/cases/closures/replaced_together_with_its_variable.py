# Whenever the variable changes, so does the closure.
# outcome: ok
class Picker:
    def pick(self, sizes):
        best = last = None
        for size in sizes:
            last = lambda: size
            self.last = lambda: size  # expect: SCO907
            if size % 2:
                odd = size
                best = lambda: odd
        return best(), last(), self.last()

assert Picker().pick([1, 2]) == (1, 2, 2)
# message: 8:33: SCO907 the lambda is stored in 'self' and may run after line 6 rebinds 'size'; add the parameter '*, size=size'
