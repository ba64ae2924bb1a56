"""The repairs that a rule can ask for. `fixes/` turns them into text edits."""

from __future__ import annotations

import ast

from .symtable import Binding, Scope
from .syntax import Node


class Repair:
    """Names are as written, before mangling."""


class Undeclare(Repair):
    """Take a name out of a scope's `global` and `nonlocal` statements."""

    def __init__(self, scope: Scope, name: str, *, is_safe: bool = False) -> None:
        self.scope = scope
        self.name = name
        self.is_safe = is_safe


class DropDeclaration(Repair):
    """Remove a whole statement, whose names all resolve the same without it."""

    def __init__(self, scope: Scope, statement: Node) -> None:
        self.scope = scope
        self.statement = statement


class Declare(Repair):
    """Declare a name at the top of a function, in place of any declaration that it has of it."""

    def __init__(self, function: Scope, keyword: str, name: str) -> None:
        self.function = function
        self.keyword = keyword
        self.name = name


class Freeze(Repair):
    """Give a lambda or function the keyword-only parameter `name=name`."""

    def __init__(self, closure: Scope, name: str) -> None:
        self.closure = closure
        self.name = name


class DropImport(Repair):
    """Take one name out of some import statements, of which no two stand in one block."""

    def __init__(self, *bindings: Binding) -> None:
        self.bindings = bindings


class Qualify(Repair):
    """Write `owner.name` for each of some names."""

    def __init__(self, names: list[ast.Name], owner: str) -> None:
        self.names = names
        self.owner = owner
