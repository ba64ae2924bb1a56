# The comprehension's variable takes the place of the enclosing one.
# outcome: NameError
# python: >=3.12
def outer(unit):
    def inner(units):
        names = [unit for unit in units]
        return names, (lambda: unit)()  # expect: SCO505
    return inner("ab")

outer("kg")
