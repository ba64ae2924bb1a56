"""Whether a closure outlives the loop pass or the handler that made it, and by which route.

A *region* is a loop, comprehension or handler that changes a variable, and a *capture* is a
closure made there that reads it (captures.py). The closure is followed along a *trail* of the
values that hold it, each in some *form*, such as a list of functions (trail.py, forms.py): through
expressions (steps.py), names (variables.py), objects (stores.py) and calls (calls.py).

Wherever the trail cannot be shown to end within the region, the closure *escapes*. An escape is
*sure* if there is evidence that the closure is kept (keeping.py) and none that the region waits
for it (waits.py); otherwise it is a *doubt*.

Few files have a capture, so all but captures.py is imported on first use.
"""

from ..caching import cached
from ..flow import Flow
from .answers import Escape, LateRead, Route
from .captures import captures_in, reads_after_handlers

__all__ = ["Captures", "Escape", "LateRead", "Route"]


class Captures:
    def __init__(self, flow: Flow) -> None:
        self._flow = flow
        self._captures = captures_in(flow.meaning.module)
        if self._captures:
            from .verdicts import Verdicts

            self._verdicts = Verdicts(flow)

    @cached
    def escaping(self) -> list[LateRead]:
        """The reads in closures that surely escape."""
        return self._late_reads(is_sure=True)

    @cached
    def doubtful(self) -> list[LateRead]:
        """The reads in the other closures that cannot be shown to finish within their region."""
        sure = {late.read for late in self.escaping}
        return [late for late in self._late_reads(is_sure=False) if late.read not in sure]

    @cached
    def after_handlers(self) -> list[LateRead]:
        return list(reads_after_handlers(self._flow))

    def _late_reads(self, is_sure: bool) -> list[LateRead]:
        found: dict[object, LateRead] = {}
        for capture in self._captures:
            if late := self._verdicts.late_read(capture, is_sure):
                found.setdefault(late.read, late)
        return list(found.values())
