# Whatever the default is, it is not the type.
# outcome: AssertionError
from dataclasses import dataclass, field
from datetime import date

@dataclass
class Booking:
    date: date = field(default=None)  # expect: SCO304

assert Booking.__annotations__["date"] is date
