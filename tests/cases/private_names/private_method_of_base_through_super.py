# The base's private method has another mangled name.
# outcome: AttributeError
class Base:
    def __reset(self):
        pass

class Child(Base):
    def reset(self):
        super().__reset()  # expect: SCO305

Child().reset()
# message: 9:17: SCO305 Python rewrites '__reset' to '_Child__reset' in class Child, which misses the '__reset' that class Base sets on line 4; rename it to '_reset'
