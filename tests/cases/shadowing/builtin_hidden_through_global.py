# Binding a builtin's name through global hides it in the module.
# outcome: ok
def patch():
    global input
    input = str  # expect: SCO903
# message: 5:5: SCO903 'input' hides the builtin in all of patch(); rename it
