# The field's name makes its annotation skip the function's import.
# outcome: NameError
def make():
    from datetime import date
    class Event:
        date: date  # expect: SCO301
    return Event.__annotations__

make()
