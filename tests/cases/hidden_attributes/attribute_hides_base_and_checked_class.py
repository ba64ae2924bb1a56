# A base and the second argument of isinstance must be types.
# outcome: TypeError
class Options:
    dict = None
    int = 3
    class Table(dict):  # expect: SCO304
        pass
    is_number = isinstance(1, int)  # expect: SCO304
# message: 6:17: SCO304 the class's 'dict' on line 4 hides the builtin, so this is no type; import builtins and write 'builtins.dict'
# message: 8:31: SCO304 the class's 'int' on line 5 hides the builtin, so this is no type; import builtins and write 'builtins.int'
