# A property cannot be subscripted.
# outcome: TypeError
class Row:
    @property
    def tuple(self):
        return ()
    Pair = tuple[int, int]  # expect: SCO304
# message: 7:12: SCO304 'tuple' here is the class attribute on line 5, a property that cannot be subscripted, and not the builtin; rename the attribute, or write 'builtins.tuple'
