# The loops skip every dunder, or everything that cannot be called.
# outcome: RuntimeError
class Skipping(type):
    def __new__(mcs, name, bases, namespace):
        kept = {}
        for key, value in namespace.items():
            if key[:2] == "__" and key.endswith("__"):
                continue
            kept[key] = value
        return type(name, bases, kept.copy())  # expect: SCO402

class Choosing(type):
    def __new__(mcs, name, bases, namespace):
        kept = dict(__module__=__name__)
        kept["kind"] = 1
        for key, value in namespace.items():
            if callable(value) or key in ("a", "b") or key.isupper() or key[0] != "_":
                kept[key] = value
        return super().__new__(mcs, name, bases, kept)  # expect: SCO402

class Job(metaclass=Choosing):
    def run(self):
        return super()
# message: 10:16: SCO402 without '__classcell__', creating a class that uses super() raises RuntimeError; pass it on from 'namespace'
# message: 19:16: SCO402 without '__classcell__', creating a class that uses super() raises RuntimeError; pass it on from 'namespace'
