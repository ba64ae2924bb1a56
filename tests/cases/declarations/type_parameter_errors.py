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
# message: 4:13: SCO110 'T' is already a type parameter on line 4, so Python raises SyntaxError; rename one of them
# message: 7:15: SCO110 ':=' cannot be used in a type alias, so Python raises SyntaxError; compute the value in a statement of its own
# message: 9:15: SCO110 ':=' cannot be used in the signature or bases of a generic, so Python raises SyntaxError; compute the value in a statement of its own
# message: 12:15: SCO110 ':=' cannot bind 'cell' from a comprehension in a type alias, so Python raises SyntaxError; move the comprehension into a function
# message: 14:16: SCO110 '__classdict__' is reserved and cannot be a type parameter, so Python raises SyntaxError; use another name
