# There is no enclosing function at module level or in a top-level function.
# outcome: SyntaxError
nonlocal shared  # expect: SCO110

def lonely():
    nonlocal missing  # expect: SCO110
    missing = 1
# message: 3:1: SCO110 'shared' is declared nonlocal at module level, so Python raises SyntaxError; remove the declaration
# message: 6:5: SCO110 'missing' is declared nonlocal but no enclosing function binds it, so Python raises SyntaxError; bind it in the enclosing function
