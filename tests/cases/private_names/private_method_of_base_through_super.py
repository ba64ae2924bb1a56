# The base's private method has another mangled name.
# outcome: AttributeError
class Base:
    def __reset(self):
        pass

class Child(Base):
    def reset(self):
        super().__reset()  # expect: SCO305

Child().reset()
# message: 9:17: SCO305 mangled to '_Child__reset', this misses Base's '__reset' on line 4 and raises AttributeError; rename both, with one underscore
