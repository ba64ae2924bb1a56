# The object, or the emptied list, does not outlive the pass.
# outcome: ok
class stub:
    pass

def run(names):
    pending = []
    for name in names:
        user = stub()
        user.get = lambda: name
        assert user.get() == name
        pending.append(lambda: name)
        assert pending.pop()() == name

run("ab")
