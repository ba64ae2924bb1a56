"""Whether a closure outlives the loop pass or the handler that made it, and by which route."""

from ..caching import cached
from ..flow import Flow
from .answers import LateRead
from .captures import captures_after_handlers, escaping_captures


class Captures:
    def __init__(self, flow: Flow) -> None:
        self._flow = flow

    @cached
    def escaping(self) -> list[LateRead]:
        return list(escaping_captures(self._flow, trusts_callees=True))

    @cached
    def unproven(self) -> list[LateRead]:
        return list(escaping_captures(self._flow, trusts_callees=False))

    @cached
    def after_handlers(self) -> list[LateRead]:
        return list(captures_after_handlers(self._flow))
