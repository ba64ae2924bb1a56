# Returning ends the handler, which deletes the name.
# outcome: NameError
def attempt():
    try:
        return int("x")
    except ValueError as error:
        return lambda: str(error)  # expect: SCO503

attempt()()
