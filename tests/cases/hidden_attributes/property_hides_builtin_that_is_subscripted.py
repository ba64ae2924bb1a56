# A property cannot be subscripted.
# outcome: TypeError
class Row:
    @property
    def tuple(self):
        return ()
    Pair = tuple[int, int]  # expect: SCO304
# message: 7:12: SCO304 the class's 'tuple' on line 5 hides the builtin, so this subscript raises TypeError; import builtins and write 'builtins.tuple'
