# A property cannot be subscripted.
# outcome: TypeError
class Row:
    @property
    def tuple(self):
        return ()
    Pair = tuple[int, int]  # expect: SCO304
