# The way without an exception binds no message.
# outcome: UnboundLocalError
def parse(text):
    try:
        number = int(text)
    except ValueError:
        number, message = 0, "not a number"
    return number, message  # expect: SCO502

parse("1")
# message: 8:20: SCO502 'message' is unbound if the 'try' on line 4 succeeds (UnboundLocalError); bind it in an 'else' too
