# The field's name makes its annotation skip the function's import.
# outcome: NameError
def make():
    from datetime import date
    class Event:
        date: date  # expect: SCO301
    return Event.__annotations__

make()
# message: 6:15: SCO301 'date' is read before this class binds it, so Python skips the 'date' of make() on line 4 and looks in globals; rename one of them
