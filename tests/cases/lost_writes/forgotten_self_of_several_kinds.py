# The attribute is inherited, set in the class body, or set by another method.
# outcome: AssertionError
# fixed: ok
class Base:
    retries = 0

class Client(Base):
    timeout = 1

    def __init__(self):
        self.pool = self.token = None

    def configure(self, seconds):
        timeout = seconds * 2  # expect: SCO105
        retries: int = 3  # expect: SCO105
        pool = Base()  # expect: SCO105
        token = str(seconds)  # expect: SCO105

    def is_ready(self):
        return self.retries and self.timeout == 4 and self.pool and self.token

client = Client()
client.configure(2)
assert client.is_ready()
# message: 14:9: SCO105 this sets a local that is never read, not the attribute on line 8; write 'self.timeout', or remove it
# message: 15:9: SCO105 this sets a local that is never read, not the attribute on line 20; write 'self.retries', or remove it
# message: 16:9: SCO105 this sets a local that is never read, not the attribute on line 11; write 'self.pool', or remove it
# message: 17:9: SCO105 this sets a local that is never read, not the attribute on line 11; write 'self.token', or remove it
