# The global is passed by keyword, from a function, and read in a comprehension.
# outcome: AssertionError
sizes = [1, 2]
depth = 3

class Net:
    def __init__(self, name, widths):
        self.layers = [size * depth for size in sizes], name  # expect: SCO205

def scale(values, *, factor):
    return [value * depth for value in values]  # expect: SCO205

def main():
    return Net("a", sizes), scale([1], factor=depth), scale([2], factor=depth)

main()
assert scale([1], factor=2) == [2]
# message: 8:49: SCO205 this reads the global 'sizes', which line 14 passes for the unused parameter 'widths'; write 'widths'
# message: 11:21: SCO205 this reads the global 'depth', which line 14 passes for the unused parameter 'factor'; write 'factor'
