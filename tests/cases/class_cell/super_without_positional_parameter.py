# Star and keyword-only parameters do not count, nor does a lambda have one.
# outcome: RuntimeError
class Base:
    def star(*args):
        return super()  # expect: SCO403
    def keyword(*, self):
        return super()  # expect: SCO403
    def later(self):
        return lambda: super()  # expect: SCO403

Base().star()
