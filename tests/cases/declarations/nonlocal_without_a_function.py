# There is no enclosing function at module level or in a top-level function.
# outcome: SyntaxError
nonlocal shared  # expect: SCO110

def lonely():
    nonlocal missing  # expect: SCO110
    missing = 1
# message: 3:1: SCO110 SyntaxError: 'shared' is declared nonlocal at module level; remove the declaration
# message: 6:5: SCO110 SyntaxError: 'missing' is declared nonlocal but no enclosing function binds it; remove the declaration
