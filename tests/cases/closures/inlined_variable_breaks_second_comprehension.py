# A later comprehension finds the first one's unbound variable.
# outcome: UnboundLocalError
# python: >=3.12
def outer(unit):
    def inner(units):
        names = [[unit for unit in units] for _ in "a"]
        return names, [unit for _ in units]  # expect: SCO505
    return inner("ab")

outer("kg")
# message: 7:24: SCO505 from Python 3.12 the comprehension's 'unit' on line 6 replaces outer()'s 'unit' on line 4, so this read raises UnboundLocalError; rename the comprehension's variable
