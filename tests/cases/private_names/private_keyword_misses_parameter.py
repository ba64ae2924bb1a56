# The parameter is mangled and the keyword is not.
# outcome: TypeError
class Cache:
    def get(self, key, __default=None):
        return __default
    def peek(self, key):
        return self.get(key, __default=0)  # expect: SCO305

Cache().peek("a")
# message: 7:30: SCO305 the parameter on line 4 is mangled to '_Cache__default' and this keyword is not, which raises TypeError; rename both, with one underscore
