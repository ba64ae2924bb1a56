"""A cap on the steps that questions visit, so that time is linear in the size of the scope."""

_RESERVE = 10_000
_RESERVE_PER_STEP = 12
_SHARE = 150


class OutOfBudget(Exception):
    """The answer is unknown."""


class Budget:
    """Each question is granted a share for its own size, and all share one reserve."""

    def __init__(self, steps: int) -> None:
        self._left = _RESERVE + _RESERVE_PER_STEP * steps

    def grant(self, shares: int = 1) -> None:
        self._left = max(self._left, _SHARE * shares)

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise OutOfBudget
