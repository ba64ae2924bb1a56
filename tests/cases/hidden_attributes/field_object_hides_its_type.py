# Whatever the default is, it is not the type.
# outcome: AssertionError
from dataclasses import dataclass, field
from datetime import date

@dataclass
class Booking:
    date: date = field(default=None)  # expect: SCO304

assert Booking.__annotations__["date"] is date
# message: 8:11: SCO304 the class's 'date' on line 8 hides the import on line 4, so this is no type; rename one of them
