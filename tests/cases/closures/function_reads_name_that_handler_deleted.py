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
# message: 10:8: SCO503 check() raises NameError after the handler on line 6 deletes 'problem'; copy it to another name in the handler
