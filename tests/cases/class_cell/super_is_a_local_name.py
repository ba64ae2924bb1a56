# A variable called super is not the builtin.
# outcome: ok
def run(super):  # expect: SCO903
    return super()

assert run(int) == 0
# message: 3:9: SCO903 'super' hides the builtin in all of run(); rename it
