# Returning ends the handler, which deletes the name.
# outcome: NameError
def attempt():
    try:
        return int("x")
    except ValueError as error:
        return lambda: str(error)  # expect: SCO503

attempt()()
# message: 7:28: SCO503 'error' is deleted when the handler on line 6 ends, so Python raises NameError; copy it to another name inside the handler
