# On 3.11 the comprehension is a function of its own.
# outcome: ok
# python: <3.12
def outer(unit):
    def inner(units):
        return [unit for unit in units], (lambda: unit)()
    return inner("ab")

outer("kg")
