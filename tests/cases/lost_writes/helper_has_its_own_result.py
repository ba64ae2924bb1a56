# The helper uses and returns its own variable.
# outcome: ok
def outer():
    result = None
    def double(number):
        result = number * 2  # expect: SCO902
        return result
    print(double(2))
    return result

outer()
# message: 6:9: SCO902 this local hides outer()'s 'result' on line 4; rename it, or add 'nonlocal result' to assign that one
