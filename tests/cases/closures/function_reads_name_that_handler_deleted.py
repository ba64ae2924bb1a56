# The function is defined after the handler has ended.
# outcome: NameError
problem = None
try:
    import backend_not_installed
except ImportError as problem:
    pass

def check():
    if problem:  # expect: SCO503
        raise problem

check()
# message: 10:8: SCO503 'problem' is deleted when the handler on line 6 ends, so Python raises NameError; copy it to another name inside the handler
