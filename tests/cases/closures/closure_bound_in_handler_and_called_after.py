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
# message: 8:32: SCO503 the lambda is kept in 'describe' and raises NameError after the handler on line 7 deletes 'error'; add the parameter '*, error=error'
