# The names only fill a tuple: of another call, or of one that the function is done with.
# outcome: ok
def other_call(run, probe):
    code, output = run()
    def check():
        status, output = probe()  # expect: SCO902
        return status
    return code, check(), output

def done_with_it(run):
    code, output = run()
    print(output)
    def check():
        status, output = run()  # expect: SCO902
        return status
    return code, check()

def run_again(run):
    code, output = run()
    def check():
        status, output = run()  # expect: SCO902
        return status
    code, output = run()
    return code, check(), output
# message: 6:17: SCO902 this local hides other_call()'s 'output' on line 4; rename it, or add 'nonlocal output' to assign that one
# message: 14:17: SCO902 this local hides done_with_it()'s 'output' on line 11; rename it, or add 'nonlocal output' to assign that one
# message: 21:17: SCO902 this local hides run_again()'s 'output' on line 19; rename it, or add 'nonlocal output' to assign that one
