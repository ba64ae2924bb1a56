# The way without an exception binds no message.
# outcome: UnboundLocalError
def parse(text):
    try:
        number = int(text)
    except ValueError:
        number, message = 0, "not a number"
    return number, message  # expect: SCO502

parse("1")
