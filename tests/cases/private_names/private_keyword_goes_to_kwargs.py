# A function outside the class, or one with **kwargs, takes the keyword.
# outcome: ok
def plain(__flag=False):
    return __flag

class Caller:
    def collect(self, __first=None, **rest):
        return rest
    def call(self):
        return plain(__flag=True), self.collect(__first=1)

assert Caller().call() == (True, {"__first": 1})
