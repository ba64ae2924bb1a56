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
# message: 8:32: SCO503 'error' is deleted when the handler on line 7 ends, so Python raises NameError; copy it to another name inside the handler
