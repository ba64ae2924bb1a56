# get_type_hints tries the class before the builtins.
# outcome: TypeError
from __future__ import annotations
from typing import get_type_hints

class Basket:
    items: list[str]  # expect: SCO304
    def list(self):
        return self.items

get_type_hints(Basket)
