# Returning ends the handler, which deletes the name.
# outcome: NameError
def attempt():
    try:
        return int("x")
    except ValueError as error:
        return lambda: str(error)  # expect: SCO503

attempt()()
# message: 7:28: SCO503 the lambda is returned and raises NameError after the handler on line 6 deletes 'error'; add the parameter '*, error=error'
