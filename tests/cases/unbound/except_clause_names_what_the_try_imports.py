# A failed import has to get past the clause, which matters if a later handler was to take it.
# outcome: UnboundLocalError
def handled_first():
    try:
        import no_such_driver
        no_such_driver.connect()
    except ImportError:
        return "not installed"
    except no_such_driver.Error:  # expect: SCO904
        return "down"

def not_handled():
    try:
        import no_such_driver
        no_such_driver.connect()
    except no_such_driver.Error:  # expect: SCO904
        return "down"

def handled_too_late():
    try:
        import no_such_driver
        no_such_driver.connect()
    except no_such_driver.Error:  # expect: SCO502
        return "down"
    except ImportError:
        return "not installed"

handled_first()
handled_too_late()
# message: 9:12: SCO904 'no_such_driver' may be unbound if the 'try' fails before line 5 binds it (UnboundLocalError); move that above the 'try', or into one of its own
# message: 16:12: SCO904 'no_such_driver' may be unbound if the 'try' fails before line 14 binds it (UnboundLocalError); move that above the 'try', or into one of its own
# message: 23:12: SCO502 'no_such_driver' is unbound if the 'try' fails before line 21 binds it (UnboundLocalError); move that above the 'try', or into one of its own
