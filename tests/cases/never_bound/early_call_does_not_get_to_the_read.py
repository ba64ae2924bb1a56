# The read is conditional, deferred, handled, or behind a return.
# outcome: ok
def conditional(flag):
    return flag and LATE

def returns_first(flag):
    if not flag:
        return None
    return LATE

def generator():
    yield LATE

def handled():
    try:
        return LATE
    except Exception:
        return None

def in_loop(items):
    for item in items:
        print(item, LATE)
    return [LATE for _ in items]

def never_called():
    return LATE

conditional(False), returns_first(False), generator(), handled(), in_loop([]), never_called
LATE = 1
