# The alias of the flag is followed, and so is a guard around the read.
# outcome: NameError
from typing import TYPE_CHECKING as CHECKING
import sys
if CHECKING:
    from decimal import Decimal

if sys.argv:
    ZERO = Decimal(0)  # expect: SCO501
# message: 9:12: SCO501 'Decimal' is only bound under TYPE_CHECKING, on line 6 (NameError); import it at run time too
