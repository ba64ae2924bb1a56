# The parameter is mangled and the keyword is not.
# outcome: TypeError
class Cache:
    def get(self, key, __default=None):
        return __default
    def peek(self, key):
        return self.get(key, __default=0)  # expect: SCO305

Cache().peek("a")
# message: 7:30: SCO305 Python rewrites the parameter '__default' on line 4 to '_Cache__default' but not this keyword, so the call raises TypeError; rename it to '_default'
