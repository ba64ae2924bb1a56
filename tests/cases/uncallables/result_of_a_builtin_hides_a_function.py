# len() gives a number, while max() may pick a function, and a redefined builtin gives anything.
# outcome: TypeError
def width(text):
    return len(text)

def pad(text):
    width = len(text)
    return width("-")  # expect: SCO203

def best(functions):
    width = max(functions, key=id)  # expect: SCO201
    return width("-")

def custom(str):  # expect: SCO903
    width = str(1)  # expect: SCO201
    return width("-")

pad("a")
# message: 8:12: SCO203 the 'width' of line 7 hides the function, so this call raises TypeError; rename that variable
# message: 11:5: SCO201 this local hides the module's 'width' on line 3; rename it
# message: 14:12: SCO903 'str' hides the builtin in all of custom(); rename it
# message: 15:5: SCO201 this local hides the module's 'width' on line 3; rename it
