# The name has a value again before the closure runs.
# outcome: ok
def last_error():
    try:
        int("x")
    except ValueError as error:
        saved = error
        fetch = lambda: error  # expect: SCO907
    error = saved  # expect: SCO904
    return fetch()  # expect: SCO904

last_error()
# message: 8:25: SCO907 the lambda is kept in 'fetch' and may run after the handler on line 6 deletes 'error'; add the parameter '*, error=error'
# message: 9:13: SCO904 'saved' may be unbound if the 'try' on line 4 succeeds (UnboundLocalError); bind it in an 'else' too
# message: 10:12: SCO904 'fetch' may be unbound if the 'try' on line 4 succeeds (UnboundLocalError); bind it in an 'else' too
