# The name that holds the closure outlives the handler.
# outcome: NameError
def attempt():
    describe = str
    try:
        int("x")
    except ValueError as error:
        describe = lambda: str(error)  # expect: SCO503
    return describe()

attempt()
