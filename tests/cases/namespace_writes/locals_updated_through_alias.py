# The alias is only written to.
# outcome: AssertionError
def configure():
    port = 80
    variables = vars()
    variables.update(port=8080)  # expect: SCO306
    variables.setdefault("host", "a")  # expect: SCO306
    return port

assert configure() == 8080
