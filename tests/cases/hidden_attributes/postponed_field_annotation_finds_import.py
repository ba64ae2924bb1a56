# get_type_hints tries the module before the class.
# outcome: ok
from __future__ import annotations
from datetime import date
from typing import get_type_hints

class Booking:
    date: date = None

assert get_type_hints(Booking)["date"] is date
