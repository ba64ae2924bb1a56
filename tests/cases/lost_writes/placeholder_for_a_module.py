# Whoever imports the file fills the name; the function has another way to the module.
# outcome: ok
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import os
else:
    os = None

def separator():
    os = sys.modules["os"]  # expect: SCO201
    return os.sep

def current():
    return os
# message: 12:5: SCO201 this local hides the module's 'os' on line 7; rename it, or add 'global os' to assign that one
