# The comprehension's variable takes the place of the enclosing one.
# outcome: NameError
# python: >=3.12
def outer(unit):
    def inner(units):
        names = [unit for unit in units]
        return names, (lambda: unit)()  # expect: SCO505
    return inner("ab")

outer("kg")
# message: 7:32: SCO505 from Python 3.12 the comprehension's 'unit' on line 6 replaces outer()'s 'unit' on line 4, so this read raises NameError; rename the comprehension's variable
