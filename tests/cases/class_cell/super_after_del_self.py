# The first argument must still be bound.
# outcome: RuntimeError
class Base:
    def close(self):
        super().__init__()
        del self
        return super()  # expect: SCO403

Base().close()
# message: 7:16: SCO403 line 6 deletes 'self', so super() raises RuntimeError; delete it later
