# The popped cell is thrown away.
# outcome: RuntimeError
import abc

class Base(abc.ABCMeta):
    pass

class Meta(Base):
    def __new__(mcs, name, bases, namespace):
        namespace.pop("__classcell__", None)
        return super().__new__(mcs, name, bases, dict(namespace))  # expect: SCO402

class Job(metaclass=Meta):
    def run(self):
        return super()
# message: 11:16: SCO402 without '__classcell__', creating a class that uses super() raises RuntimeError; pass it on from 'namespace'
