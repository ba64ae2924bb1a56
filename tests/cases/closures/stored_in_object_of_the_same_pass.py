# The object, or the emptied list, does not outlive the pass.
# outcome: ok
class stub:
    pass

def run(names):
    pending = []
    for name in names:
        user = stub()
        user.get = lambda: name  # expect: SCO907
        assert user.get() == name
        pending.append(lambda: name)  # expect: SCO907
        assert pending.pop()() == name

run("ab")
# message: 10:28: SCO907 the lambda is stored in 'user' and may run after line 8 rebinds 'name'; add the parameter '*, name=name'
# message: 12:32: SCO907 the lambda is stored in 'pending' and may run after line 8 rebinds 'name'; add the parameter '*, name=name'
