# The dictionary may get the cell, or is for a helper class.
# outcome: ok
class Filled(type):
    def __new__(mcs, name, bases, namespace):
        helper = super().__new__(mcs, "Helper", (), {})
        probe = super().__new__(mcs, name, (), {})
        kept = {"helper": helper, "probe": probe}
        kept.update(namespace)
        return super().__new__(mcs, name, bases, kept)

class Looped(Filled):
    def __new__(mcs, name, bases, namespace):
        kept = {}
        for key in namespace:
            if key != "Meta" and len(key) > 1:
                kept[key] = namespace[key]
        return super().__new__(mcs, name, bases, kept)

class NoMetaclass:
    def __new__(cls, name, bases, namespace):
        return type.__new__(type, name, bases, {})

class Job(metaclass=Looped):
    def run(self):
        return super()
