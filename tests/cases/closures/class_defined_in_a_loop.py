# The methods of every class share the loop variable.
# outcome: AssertionError
classes, instances = [], []
for code in (1, 2):
    class Error:
        def status(self):
            return code  # expect: SCO504
    classes.append(Error)
    class Reply:
        def status(self):
            return code  # expect: SCO504
    instances.append(Reply())

assert classes[0]().status() == 1
