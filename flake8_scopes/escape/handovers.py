"""A holder on its way into a call or a decorator."""

from __future__ import annotations

import ast

from ..known import closures as known
from ..meaning.callees import Callee
from ..syntax import Node, is_class_name, words
from .answers import Route
from .forms import Form
from .trail import Trail
from .variables import bind


class Handover:
    """`site` is the call or the decorated definition; `key` the position or keyword, if known."""

    def __init__(
        self, trail: Trail, site: Node, func: Node, argument: Node, key: int | str | None,
        form: Form,
    ) -> None:
        self.trail = trail
        self.site = site
        self.argument = argument
        self.key = key
        self.form = form
        self.callee: Callee = trail.meaning.callees.applied(trail.index.scope_at(func), func)
        self.is_indirect = type(func) is ast.Call  # as in `app.route(path)(view)`
        self.func = func.func if self.is_indirect else func
        self.receiver = self.func.value if type(self.func) is ast.Attribute else None
        self.name = self.callee.qualified.rpartition(".")[2] or self.callee.word
        self.is_call = type(site) is ast.Call
        self.route: Route = "passed" if self.is_call else "decorated"

    @property
    def words(self) -> tuple[str, ...]:
        return words(self.name)

    @property
    def makes_object(self) -> bool:
        if self.is_indirect and self.is_call:
            return False
        maker = self.trail.meaning.callees.named(self.trail.index.scope_at(self.func), self.func)
        return type(maker.node) is ast.ClassDef if maker else is_class_name(self.name)

    @property
    def library(self) -> str:
        return self.callee.qualified.partition(".")[0]

    @property
    def is_eager(self) -> bool:
        """Whether the callee only sounds as if it kept the closure."""
        is_known = self.name in known.EAGER_CLASSES or self.library in known.EAGER_LIBRARIES
        return is_known or (self.key == "filter" and self.is_among(known.FILTERING_METHODS_OF))

    def is_among(self, methods: dict[str, frozenset[str]]) -> bool:
        """Whether the callee is named like a method of a library that the file imports."""
        return self.receiver is not None and any(
            self.name in names and library in self.trail.index.imports
            for library, names in methods.items()
        )

    @property
    def user(self) -> Node:
        """The node that takes the result."""
        return self.trail.parent(self.site)

    @property
    def is_dropped(self) -> bool:
        user = self.user
        return type(self.trail.parent(user) if type(user) is ast.Await else user) is ast.Expr

    def give(self, form: Form) -> None:
        """The result has this form. What a decorator gives is followed under the name anyway."""
        self.trail.carry(self.site, form if self.is_call else ())

    def give_holder(self, form: Form) -> None:
        """Like `give`, for a decorator too: the name then stands for more than a function."""
        self.give(form)
        if not self.is_call:
            bind(self.trail, self.site, self.site.name, form, self.site)

    def escape(self, is_sure: bool, is_slot: bool = False) -> None:
        self.trail.escape(self.site, self.route, self.callee.word, is_sure)
        self.trail.escapes[-1].is_slot = is_slot
