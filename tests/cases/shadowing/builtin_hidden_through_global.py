# Binding a builtin's name through global hides it in the module.
# outcome: ok
def patch():
    global input
    input = str  # expect: SCO903
