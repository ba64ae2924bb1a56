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
