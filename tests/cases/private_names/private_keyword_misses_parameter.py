# The parameter is mangled and the keyword is not.
# outcome: TypeError
class Cache:
    def get(self, key, __default=None):
        return __default
    def peek(self, key):
        return self.get(key, __default=0)  # expect: SCO305

Cache().peek("a")
