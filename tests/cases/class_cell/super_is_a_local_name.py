# A variable called super is not the builtin.
# outcome: ok
def run(super):  # expect: SCO903
    return super()

assert run(int) == 0
