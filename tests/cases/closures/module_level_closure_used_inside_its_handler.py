# The handler itself uses the function, which nothing else needs.
# outcome: ok
try:
    int("x")
except ValueError as error:
    def describe():
        return str(error)
    print(describe())
