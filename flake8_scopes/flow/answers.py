"""What the flow layer tells the rules."""

from __future__ import annotations

from ..symtable import Binding


class Reach:
    """What a read can find."""

    def __init__(self, bindings: list[Binding], may_be_unbound: bool) -> None:
        self.bindings = bindings
        self.may_be_unbound = may_be_unbound
        self.is_never_bound = may_be_unbound and not bindings
