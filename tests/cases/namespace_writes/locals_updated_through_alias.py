# The alias is only written to.
# outcome: AssertionError
def configure():
    port = 80
    variables = vars()
    variables.update(port=8080)  # expect: SCO306
    variables.setdefault("host", "a")  # expect: SCO306
    return port

assert configure() == 8080
# message: 6:5: SCO306 writing to locals() does not change 'port', as configure() does not keep its variables there; assign the name directly, or use a dictionary
# message: 7:5: SCO306 writing to locals() changes no variable, as configure() does not keep its variables there; assign the name directly, or use a dictionary
