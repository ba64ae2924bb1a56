# get_type_hints tries the class before the builtins.
# outcome: TypeError
from __future__ import annotations
from typing import get_type_hints

class Basket:
    items: list[str]  # expect: SCO304
    def list(self):
        return self.items

get_type_hints(Basket)
# message: 7:12: SCO304 the class's 'list' on line 8 hides the builtin, so get_type_hints() finds the wrong one; import builtins and write 'builtins.list'
