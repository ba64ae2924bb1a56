"""Scopes and the table that holds them.

A scope stores what the two passes find in plain dictionaries and sets keyed by mangled name,
so that a rule can pick its few candidates with a set operation. `Symbol` is a view of one name
in those dictionaries, made on demand. Only the names in docs/api.md are public.
"""

from __future__ import annotations

import ast
import builtins
import itertools
import keyword
from collections.abc import Collection, Container, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from ..caching import cached
from ..syntax import Node, last_name
from ..versions import Version
from .bindings import BindingKind
from .flags import CLASS, COMPREHENSION, MODULE, TYPE_PARAMETERS, TYPE_SCOPES, ScopeKind
from .mangling import mangle
from .symbol import ImplicitCell, Symbol

if TYPE_CHECKING:
    from .occurrences import Occurrence

# A set of names that keeps their order, and is cheaper to create than a `set`.
Names = dict[str, None]
Target = tuple["Scope", str, Node, Node]

# Up to this many questions about readers, a search each is cheaper than an index of them all.
_FEW = 30

IMPLICIT_CELLS = {
    "__class__": (3, 0), "__classdict__": (3, 12), "__conditional_annotations__": (3, 14),
}

# Stands for the dictionaries that most scopes leave empty. Replace it before the first store.
NOTHING: dict[str, Any] = {}


class ScopeError:
    """Something that `ast.parse` accepts and the compiler refuses.

    In `problem`, `$other` stands for the line of `other`, a node with a label.
    """

    def __init__(
        self, scope: Scope, node: Node, name: str, problem: str, advice: str,
        other: tuple[Node, str] | None,
    ) -> None:
        self.scope = scope
        self.node = node
        self.name = name
        self.problem = problem
        self.advice = advice
        self.other = other


class Table:
    """All scopes of one file, and the few nodes that rules need beyond names."""

    def __init__(self, tree: ast.Module, version: Version, newest_version: Version) -> None:
        self.version = version  # the oldest Python that the code runs on
        self.newest_version = newest_version
        self.lines: Sequence[str] | None = None
        self.postponed_annotations = False  # from __future__ import annotations
        self.has_star_import = False
        self.renamed_imports: set[tuple[str, str]] = set()  # (the name bound, the name imported)
        self.errors: list[ScopeError] = []
        self.scopes: list[Scope] = []  # parents before children
        # Some of those, in the same order, which spares most rules a look at all of them.
        self.parents: list[Scope] = []  # the module, and those with a scope inside
        self.declarers: list[Scope] = []  # those with `declarations`
        self.classes: list[Scope] = []
        self.unproven: set[str] = set()  # by any scope
        self.module = Scope(self, MODULE, "<module>", tree, None)
        self.global_statements: list[tuple[Scope, ast.Global]] = []
        self.declared_global: set[str] = set()  # by any scope
        self.walruses: list[ast.NamedExpr] = []
        self.inner_walruses: set[ast.NamedExpr] = set()  # those that stand in a comprehension
        # Bindings made through `global` or `nonlocal`: (owner, name) -> the scopes that bind.
        self.outside_writers: dict[tuple[Scope, str], list[Scope]] = {}
        # The call keywords and attributes that may be private, or mangled by hand.
        self.underscored_keywords: list[tuple[Scope, ast.Call, ast.keyword]] = []
        self.underscored_attributes: list[tuple[Scope, ast.Attribute]] = []
        # What `for` and `case` bind: the scope, the mangled name, its node, and the statement.
        self.loop_targets: list[Target] = []
        self.captures: list[Target] = []
        # The names that a loop or handler binds once more.
        self.rebound: dict[tuple[Scope, str], None] = {}
        # `for` and `with` statements inside a loop, with the regions around them.
        self.inner_targets: list[tuple[Scope, Node, tuple[Node, ...]]] = []
        self._symbols: dict[tuple[Scope, str], Symbol] = {}
        self._names_within: dict[Scope, set[str]] = {}  # for the last scope asked about
        self._readers: dict[tuple[Scope, str], list[Scope]] = {}

    def release(self) -> None:
        """Break the reference cycles, so that the scopes and the tree are freed at once."""
        for scope in self.parents:
            scope.children.clear()
        vars(self).clear()

    def may_mean(self, node: Node, qualified: str) -> bool:
        """Whether an expression is spelled like a module's member, or like an alias of that."""
        written, member = last_name(node), qualified.rpartition(".")[2]
        return written == member or (written, member) in self.renamed_imports

    def looking_up(self, names: Collection[str]) -> list[Scope]:
        """The scopes that read one of some names while it is not proved to be theirs."""
        if not (wanted := self.unproven.intersection(names)):
            return []
        return [scope for scope in self.scopes if not wanted.isdisjoint(scope.unproven)]

    def names_within(self, scope: Scope) -> set[str]:
        """The names that a scope, or any scope inside it, reads or binds."""
        if scope not in self._names_within:
            groups = [
                names for inner in scope.subtree() for names in (inner.unproven, inner.writes)
            ]
            self._names_within = {scope: set().union(*groups)}
        return self._names_within[scope]

    def readers(self, owner: Scope, name: str) -> list[Scope]:
        """The scopes that read one variable, its owner included."""
        key = (owner, name)
        if key not in self._readers:
            if len(self._readers) >= _FEW:
                return self._all_readers.get(key, [])
            self._readers[key] = [
                scope for scope in owner.subtree()
                if (name in scope.unproven or name in scope.writes)
                and scope.owner_of(name) is owner and name in scope.reads
            ]
        return self._readers[key]

    @cached
    def _all_readers(self) -> dict[tuple[Scope, str], list[Scope]]:
        found: dict[tuple[Scope, str], list[Scope]] = {}
        for scope in self.scopes:
            for name in scope.reads:
                found.setdefault((scope.owner_of(name), name), []).append(scope)
        return found

    @cached
    def occurrences(self) -> dict[tuple[Scope, str], list[Occurrence]]:
        from .occurrences import index_occurrences

        return index_occurrences(self)

    @cached
    def implicit_cells(self) -> tuple[str, ...]:
        """The names that every class offers to the scopes inside it."""
        return tuple(name for name, since in IMPLICIT_CELLS.items() if self.version >= since)


class Scope:
    __slots__ = (
        "table", "kind", "name", "node", "parent", "children", "index", "last_index", "private",
        "private_only", "seen_class", "regions", "arity", "loads", "load_names", "writes",
        "declarations", "definitions", "deleted", "handled", "proven", "unproven", "doubted",
        "free", "cells", "hidden", "_reads",
    )

    def __init__(
        self, table: Table, kind: ScopeKind, name: str, node: Node, parent: Scope | None
    ) -> None:
        self.table = table
        self.kind = kind
        self.name = name
        self.node = node
        self.parent = parent
        self.children: list[Scope] = []
        # This scope and its descendants are table.scopes[index:last_index + 1].
        self.index = self.last_index = 0
        # The class whose name mangles private names here, and the only names that it mangles.
        self.private: str = parent.private if parent else ""
        self.private_only: set[str] | None = parent.private_only if parent else None
        # For a type or annotation scope, the class whose variables it can read.
        self.seen_class: Scope | None = None
        # The loops and handlers around this scope's node, within the enclosing function.
        self.regions: tuple[Node, ...] = ()

        # Pass one.
        self.arity = 0  # the number of its parameters, which come first in `writes`
        self.loads: list[ast.Name] = []
        self.load_names: list[str] = []  # theirs, as written: far quicker to search than the nodes
        self.writes: dict[str, list[tuple[Node, Node]]] = {}  # the fields of a Binding
        self.declarations: dict[str, dict[str, Node]] = NOTHING  # name -> keyword -> first node
        self.definitions: list[str] = []  # bound by def, class or import
        self.deleted: Names = NOTHING
        self.handled: Names = NOTHING  # bound by `except ... as`
        self.proven: Names = {}  # bound for sure at this point
        self.unproven: set[str] = set()  # read while not in `proven`, as all outer names are
        self.doubted: list[str] = []  # needed unproven in another way, or by a scope run in place

        # Pass two.
        self.free: dict[str, Scope] = NOTHING  # name -> its owner, also when only passing through
        self.cells: Names = NOTHING
        self.hidden: dict[str, Scope] = NOTHING  # bound or declared here -> outer function with it

        self._reads: dict[str, list[ast.Name]] | None = None

    def __repr__(self) -> str:
        return f"<Scope {self.kind.value} {self.name!r}, line {self.lineno}>"

    @property
    def lineno(self) -> int:
        return getattr(self.node, "lineno", 0)

    @property
    def symbols(self) -> dict[str, Symbol]:
        names = [*self.writes, *self.declarations, *self.reads, *self.free]
        if self.kind is MODULE:
            names += sorted(self.table.declared_global)
        if self.uses("__class__"):
            names.append("__class__")
        return {name: self.symbol(name) for name in names}

    def lookup(self, name: str) -> Symbol:
        """This scope's symbol for a name as written. Raises KeyError if it has none."""
        mangled = self.mangle(name)
        symbol = self.symbol(mangled)
        if not symbol.flags and mangled not in self.free:
            raise KeyError(name)
        return symbol

    def find(self, name: str) -> Symbol | None:
        """The variable that a read here resolves to; None if the file does not bind one."""
        name = self.mangle(name)
        *_, owner = self.search_path(name)
        is_attribute = owner in (self, self.seen_class) and owner.owns(name)
        if owner.kind is CLASS and not is_attribute:
            return ImplicitCell(owner, name)
        symbol = owner.symbol(name)
        return symbol if symbol.all_bindings else None

    @property
    def parameters(self) -> tuple[str, ...]:
        return tuple(name for name, symbol in self.symbols.items() if symbol.is_parameter())

    @property
    def locals(self) -> tuple[str, ...]:
        return tuple(name for name, symbol in self.symbols.items() if symbol.is_local())

    @property
    def globals(self) -> tuple[str, ...]:
        return tuple(name for name, symbol in self.symbols.items() if symbol.is_global())

    @property
    def nonlocals(self) -> tuple[str, ...]:
        return tuple(name for name, symbol in self.symbols.items() if symbol.is_nonlocal())

    @property
    def frees(self) -> tuple[str, ...]:
        return tuple(name for name, symbol in self.symbols.items() if symbol.is_free())

    @property
    def methods(self) -> tuple[str, ...]:
        if self.kind is not CLASS:
            return ()
        return tuple(name for name in self.locals if self.symbol(name).has(BindingKind.FUNCTION))

    def visible_names(self) -> set[str]:
        """The file's variables that a read here can resolve to."""
        names = set(self.table.declared_global)
        for scope in self.outwards():
            names.update(scope.writes)
        reachable = (name for name in names if self.mangle(name) == name)
        return {name for name in reachable if self.find(name) is not None}

    def fresh_name(self, base: str) -> str:
        """`base`, or `base_2` and so on: the first that collides with nothing above or below."""
        numbered = (f"{base}_{number}" for number in itertools.count(2))
        return next(name for name in itertools.chain([base], numbered) if self._is_fresh(name))

    def _is_fresh(self, name: str) -> bool:
        if keyword.iskeyword(name) or hasattr(builtins, name):
            return False
        name = self.mangle(name)
        if name in self.table.declared_global or name in self.table.names_within(self):
            return False
        return not any(name in outer.writes or name in outer.unproven for outer in self.outwards())

    # The rest takes mangled names.

    @property
    def reads(self) -> dict[str, list[ast.Name]]:
        """`loads` by name. To find the readers of an outer name, `unproven` is cheaper."""
        if self._reads is None:
            names = self.load_names
            if self.private and "__" in "".join(names):
                names = list(map(self.mangle, names))
            found = self._reads = {}
            for name, node in zip(names, self.loads):
                if name in found:
                    found[name].append(node)
                else:
                    found[name] = [node]
        return self._reads

    def loads_of(self, written: Container[str]) -> list[ast.Name]:
        """The reads of some names, as they are written."""
        return list(itertools.compress(self.loads, map(written.__contains__, self.load_names)))

    def mangle(self, name: str) -> str:
        if name[-2:] == "__" or (self.private_only is not None and name not in self.private_only):
            return name
        return mangle(self.private, name)

    def symbol(self, name: str) -> Symbol:
        symbols = self.table._symbols
        if (symbol := symbols.get((self, name))) is None:
            symbol = symbols[self, name] = Symbol(self, name)
        return symbol

    def uses(self, name: str) -> bool:
        """Whether it reads the name. In a function, any `super` also reads `__class__`."""
        if name in self.unproven or (name in self.writes and name in self.reads):
            return True
        return name == "__class__" and self.kind not in (MODULE, CLASS) and self.uses("super")

    def declare(self, name: str, statement: str, node: Node) -> None:
        self.declarations = self.declarations or {}
        self.declarations.setdefault(name, {}).setdefault(statement, node)
        if statement == "global":
            self.table.declared_global.add(name)

    def declares(self, name: str, statement: str) -> bool:
        return statement in self.declarations.get(name, ())

    def owns(self, name: str) -> bool:
        """Whether the name is a variable of this scope."""
        return name in self.writes and (name not in self.declarations or self.kind is MODULE)

    def owner_of(self, name: str) -> Scope:
        """Where pass two placed a name that this scope mentions."""
        if self.owns(name):
            return self
        if self.declares(name, "global"):
            return self.table.module
        if self.seen_class and self.seen_class.claims(name):
            return self.seen_class.owner_of(name)
        return self.free.get(name) or self.table.module

    def claims(self, name: str) -> bool:
        """Whether a lookup that gets to see this scope goes to no enclosing function."""
        return self.owns(name) or self.declares(name, "global")

    def search_path(self, name: str) -> Iterator[Scope]:
        """The scopes that a lookup from here passes, ending with the one where it stops."""
        # A type scope asks its class before any scope in between.
        seen = self.seen_class if self.seen_class and self.seen_class.claims(name) else None
        for scope in (self, seen) if seen else self.outwards():
            yield scope
            if scope.kind is MODULE:
                return
            if scope.kind is CLASS and scope is not self and scope is not seen:
                if name in self.table.implicit_cells:
                    return
            elif scope.owns(name):
                return
            elif scope.declares(name, "global"):
                yield self.table.module
                return

    def outwards(self) -> Iterator[Scope]:
        """This scope, its parent, and so on up to the module."""
        scope: Scope | None = self
        while scope:
            yield scope
            scope = scope.parent

    def subtree(self) -> list[Scope]:
        """This scope and all scopes inside it."""
        return self.table.scopes[self.index:self.last_index + 1]

    def encloses(self, other: Scope) -> bool:
        return self.index <= other.index <= self.last_index

    def runs_with(self, owner: Scope) -> bool:
        """Whether its code runs as part of the code of `owner`."""
        scope: Scope | None = self
        while scope and scope is not owner and scope.runs_in_place:
            scope = scope.parent
        return scope is owner

    @property
    def outer(self) -> Scope:
        """The scope in whose code this one is written, looking through type scopes."""
        scope = self.parent or self
        while scope.kind in TYPE_SCOPES and scope.parent:
            scope = scope.parent
        return scope

    @property
    def host(self) -> Scope:
        """The function or module in whose run this scope is created."""
        scope = self.outer
        while scope.kind is CLASS or scope.kind is COMPREHENSION:
            scope = scope.outer
        return scope

    @property
    def is_eager_comprehension(self) -> bool:
        """A list, set or dict comprehension. From 3.12 these share the frame of their parent."""
        return self.kind is COMPREHENSION and type(self.node) is not ast.GeneratorExp

    @property
    def runs_in_place(self) -> bool:
        """Whether its code runs where it is written, as opposed to later."""
        return self.kind is CLASS or self.kind is TYPE_PARAMETERS or self.is_eager_comprehension
