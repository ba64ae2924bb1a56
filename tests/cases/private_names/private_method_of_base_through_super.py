# The base's private method has another mangled name.
# outcome: AttributeError
class Base:
    def __reset(self):
        pass

class Child(Base):
    def reset(self):
        super().__reset()  # expect: SCO305

Child().reset()
