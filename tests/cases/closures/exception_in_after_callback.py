# The event loop runs the callback once the handler has deleted the name.
# outcome: NameError
from unittest.mock import MagicMock

def total(window, text):  # expect: SCO901
    try:
        return float(text)
    except ValueError as problem:
        window.after(0, lambda: print(problem))  # expect: SCO503

window = MagicMock()
total(window, "ten")
window.after.call_args.args[1]()
# message: 5:11: SCO901 this parameter hides the module's 'window' on line 11; rename it
# message: 9:39: SCO503 the lambda is passed to after() and raises NameError after the handler on line 8 deletes 'problem'; add the parameter '*, problem=problem'
