# get_type_hints tries the class before the builtins.
# outcome: TypeError
from __future__ import annotations
from typing import get_type_hints

class Basket:
    items: list[str]  # expect: SCO304
    def list(self):
        return self.items

get_type_hints(Basket)
# message: 7:12: SCO304 'list' here is the class attribute on line 8, a function that is no type, and not the builtin; rename the attribute, or write 'builtins.list'
