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
# message: 7:20: SCO504 status() is stored in 'classes' and runs after line 4 has rebound 'code', so it sees a later value; freeze it with 'code=code'
# message: 11:20: SCO504 status() is stored in 'instances' and runs after line 4 has rebound 'code', so it sees a later value; freeze it with 'code=code'
