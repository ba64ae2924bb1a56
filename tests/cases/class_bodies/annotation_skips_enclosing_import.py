# The field's name makes its annotation skip the function's import.
# outcome: NameError
def make():
    from datetime import date
    class Event:
        date: date  # expect: SCO301
    return Event.__annotations__

make()
# message: 6:15: SCO301 the class binds 'date' too, so this skips make()'s 'date' on line 4 and raises NameError; rename one of them
