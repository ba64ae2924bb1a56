# Local annotations, guarded reads, re-exports and fallbacks are safe.
# outcome: ok
import typing
if typing.TYPE_CHECKING:
    from decimal import Decimal
    from fractions import Fraction
    from plugins import injected as injected
    from . import sibling
    def stub():
        return Decimal(0)
else:
    Fraction = float

def total(value):
    result: Decimal = value
    if typing.TYPE_CHECKING:
        assert isinstance(value, Decimal)
    assert not typing.TYPE_CHECKING or isinstance(value, Decimal)
    return Fraction(result)

def later():
    return injected, sibling

total(1)
