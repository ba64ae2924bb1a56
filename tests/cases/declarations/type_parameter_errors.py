# Type parameters must differ, and their scopes cannot bind names.
# outcome: SyntaxError
# python: >=3.12
def pair[T, T]():  # expect: SCO110
    pass

type Alias = (inner := int)  # expect: SCO110

class Box[T]((base := object)):  # expect: SCO110
    pass

type Rows = [(cell := 0) for _ in ()]  # expect: SCO110

class Reserved[__classdict__]:  # expect: SCO110
    pass
