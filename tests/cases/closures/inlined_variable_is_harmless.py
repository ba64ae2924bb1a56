# The function reads the variable itself, or an earlier comprehension does.
# outcome: ok
def outer(unit):
    def reads_it(units):
        return [unit for unit in units], unit, (lambda: unit)()
    def earlier(units):
        return [unit for _ in units], [unit for unit in units], (lambda: unit)()
    return reads_it("a"), earlier("a")

outer("kg")
