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
