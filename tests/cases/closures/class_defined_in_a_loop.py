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
# message: 7:20: SCO504 status() is stored in 'classes' and can run after line 4 rebinds 'code'; add the parameter '*, code=code'
# message: 11:20: SCO504 status() is stored in 'instances' and can run after line 4 rebinds 'code'; add the parameter '*, code=code'
