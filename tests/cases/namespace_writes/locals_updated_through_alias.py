# The alias is only written to.
# outcome: AssertionError
def configure():
    port = 80
    variables = vars()
    variables.update(port=8080)  # expect: SCO306
    variables.setdefault("host", "a")
    return port

assert configure() == 8080
# message: 6:5: SCO306 writing to locals() does not change the 'port' that line 8 reads; write 'port = ...'
