# A base and the second argument of isinstance must be types.
# outcome: TypeError
class Options:
    dict = None
    int = 3
    class Table(dict):  # expect: SCO304
        pass
    is_number = isinstance(1, int)  # expect: SCO304
# message: 6:17: SCO304 'dict' here is the class attribute on line 4, None that is no type, and not the builtin; rename the attribute, or write 'builtins.dict'
# message: 8:31: SCO304 'int' here is the class attribute on line 5, an int that is no type, and not the builtin; rename the attribute, or write 'builtins.int'
