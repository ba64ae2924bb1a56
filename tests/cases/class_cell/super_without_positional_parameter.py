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
# message: 5:16: SCO403 super() finds no first positional parameter in star() on line 4 and raises RuntimeError; add one, or write super(ClassName, self)
# message: 7:16: SCO403 super() finds no first positional parameter in keyword() on line 6 and raises RuntimeError; add one, or write super(ClassName, self)
# message: 9:24: SCO403 super() finds no first positional parameter in the lambda on line 9 and raises RuntimeError; add one, or write super(ClassName, self)
