# There is no enclosing function at module level or in a top-level function.
# outcome: SyntaxError
nonlocal shared  # expect: SCO110

def lonely():
    nonlocal missing  # expect: SCO110
    missing = 1
