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
# message: 5:16: SCO403 star() has no positional parameter, so super() raises RuntimeError; add 'self'
# message: 7:16: SCO403 keyword() takes no 'self' (TypeError if called as a method), so super() raises RuntimeError; add 'self'
# message: 9:24: SCO403 the lambda has no positional parameter, so super() raises RuntimeError; write 'super(Base, self)'
