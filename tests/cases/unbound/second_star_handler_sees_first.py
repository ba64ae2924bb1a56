# Several except* clauses can run in turn.
# outcome: ok
def split():
    try:
        raise ExceptionGroup("both", [KeyError(), OSError()])
    except* KeyError:
        seen = True
    except* OSError:
        print(seen)  # expect: SCO502

split()
# message: 9:15: SCO502 'seen' is unbound if the 'try' fails before line 7 binds it (UnboundLocalError); do without it in the handler
