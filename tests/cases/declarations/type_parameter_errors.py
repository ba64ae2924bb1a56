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
# message: 4:13: SCO110 SyntaxError: 'T' is already a type parameter on line 4; rename one of them
# message: 7:15: SCO110 SyntaxError: ':=' cannot be used in a type alias; compute the value in a statement of its own
# message: 9:15: SCO110 SyntaxError: ':=' cannot be used in the signature or bases of a generic; compute the value in a statement of its own
# message: 12:15: SCO110 SyntaxError: ':=' cannot bind 'cell' from a comprehension in a type alias; move it into a function
# message: 14:16: SCO110 SyntaxError: '__classdict__' is reserved and cannot be a type parameter; use another name
