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
# message: 9:15: SCO502 'seen' is unbound when the handler on line 8 runs (line 7 binds it), so Python raises UnboundLocalError; give it a value on that path too
