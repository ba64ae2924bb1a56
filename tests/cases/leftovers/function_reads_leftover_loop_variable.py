# The only binding is a module loop that has finished.
# outcome: AssertionError
def area(radius):
    return 3 * r * r  # expect: SCO506

sizes = []
for r in (1, 2):
    sizes.append(r)
assert area(10) == 300
# message: 4:16: SCO506 'r' is the last item of the module's finished loop on line 7; use a parameter or a local
