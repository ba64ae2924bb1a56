# A base and the second argument of isinstance must be types.
# outcome: TypeError
class Options:
    dict = None
    int = 3
    class Table(dict):  # expect: SCO304
        pass
    is_number = isinstance(1, int)  # expect: SCO304
