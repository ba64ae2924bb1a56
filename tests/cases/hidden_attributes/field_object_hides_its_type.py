# Whatever the default is, it is not the type.
# outcome: AssertionError
from dataclasses import dataclass, field
from datetime import date

@dataclass
class Booking:
    date: date = field(default=None)  # expect: SCO304

assert Booking.__annotations__["date"] is date
# message: 8:11: SCO304 'date' here is the class attribute on line 8, a field that is no type, and not the module's 'date' on line 4; rename the attribute, or import it under another name
