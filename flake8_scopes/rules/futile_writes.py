"""Which writes to a function's `locals()` were meant for a read that cannot see them."""

from __future__ import annotations

import ast
from bisect import bisect_left
from collections.abc import Iterator

from ..caching import cached
from ..facts import Facts
from ..known import FRAME_READING_NAMES
from ..meaning.mappings import EVAL, EXEC, LOOKUP, REMOVE, WRITE, Use
from ..meaning.texts import HOLE, Code, may_be, template
from ..symtable import Scope
from ..symtable.mangling import is_dunder
from ..syntax import FOR_LOOPS, Node, Position, end, last_name, scalar, start, walk
from .usage import inspects_variables

# To keep the time linear: so many uses in a function, and so many reads after each write.
_MAX_USES = 100
_SAMPLE = 50


class Miss:
    def __init__(self, write: Use, key: str, read: Node, later_use: Use | None = None) -> None:
        self.write = write
        self.name = "" if HOLE in key else key
        self.read = read
        self.later_use = later_use  # if the read goes through another snapshot, not a variable


class Writes:
    def __init__(self, facts: Facts, function: Scope, uses: list[Use]) -> None:
        self._facts = facts
        self._function = function
        self._uses = uses
        self._code = {
            use: Code(template(function, use.keys[0])) for use in uses[:_MAX_USES + _SAMPLE]
            if use.action in (EXEC, EVAL) and use.keys
        }

    def misses(self) -> Iterator[Miss]:
        for index, write in enumerate(self._uses[:_MAX_USES]):
            if write.action in (WRITE, EXEC) and not self._is_read_back(write):
                keys = self._keys_written_by(write)
                miss = self._missed_variable(write, keys)
                if not miss and self._facts.table.newest_version >= (3, 13):
                    miss = self._missed_snapshot(write, keys, self._uses[index + 1:index + _SAMPLE])
                if miss:
                    yield miss

    def _is_read_back(self, write: Use) -> bool:
        """Whether the mapping is kept in a variable, and serves as a plain dictionary."""
        uses = self._by_origin[write.origin][:_SAMPLE]
        return any(use.action != WRITE for use in uses if use is not write)

    def _end_of(self, write: Use) -> Position:
        """A subscript is stored after the value to its right is computed."""
        is_target = type(write.node) is ast.Subscript
        return end(self._facts.ancestry.parent(write.node) if is_target else write.node)

    def _keys_written_by(self, write: Use) -> list[str]:
        """Templates. A key that no variable could have is a mark for whoever reads the frame."""
        if code := self._code.get(write):
            return code.results if code.is_known else [HOLE]
        keys = [
            key for node in write.keys
            if (key := template(self._function, node)) != HOLE or not self._is_fixed(node)
        ]
        return [key for key in keys if key.isidentifier() and not is_dunder(key)]

    def _is_fixed(self, key: Node | None) -> bool:
        """Whether a key is a name or attribute from outside the function."""
        while type(key) is ast.Attribute:
            key = key.value
        return type(key) is ast.Name and self._function.mangle(key.id) not in self._variables

    def _missed_variable(self, write: Use, keys: list[str]) -> Miss | None:
        for key in keys:
            if HOLE not in key:
                reads = self._reads_after(write, self._reads_by_name.get(key, []))[:1]
            elif write.action == WRITE and not self._is_data:
                own = self._ingredients(write.node)
                if key == HOLE and self._sets_flag(write):
                    own |= self._variables
                reads = [
                    read for read in self._reads_after(write, self._variable_reads)
                    if may_be(key, read.id) and read.id not in own
                ]
            else:
                continue
            for read in reads:
                if self._was_meant_for(write, read):
                    return Miss(write, key, read)
        return None

    def _sets_flag(self, write: Use) -> bool:
        """`locals()[key] = True` marks the frame for whoever walks the stack."""
        statement = self._facts.ancestry.parent(write.node)
        return type(statement) is ast.Assign and type(scalar(statement.value)) is bool

    def _was_meant_for(self, write: Use, read: ast.Name) -> bool:
        function, name = self._function, read.id
        variable = function.owner_of(name).symbol(name)
        bound_at = self._binding_positions.get(name, [])
        if bisect_left(bound_at, start(write.node)) < bisect_left(bound_at, start(read)):
            return False
        if write in self._code:  # importing again what the name already is does no harm
            return name not in self._code[write].imports or not any(
                binding.imported for binding in variable.bindings[:_SAMPLE]
            )
        return function.owns(name) or not self._is_data

    def _missed_snapshot(self, write: Use, keys: list[str], later: list[Use]) -> Miss | None:
        """From Python 3.13 each call gives a new mapping (PEP 667)."""
        for use in later:
            if use.action != WRITE and start(use.node) >= self._end_of(write):
                name = self._key_sought(write, keys, use)
                if name is not None and not any(
                    self._facts.meaning.runtime.depends_on_version(each.node)
                    for each in (write, use)
                ):
                    return Miss(write, name, use.node, use)
        return None

    def _key_sought(self, write: Use, keys: list[str], use: Use) -> str | None:
        """The key that `use` expects from `write`."""
        keys = [key for key in keys[:_SAMPLE] if key not in self._variables]
        if use.action in (LOOKUP, REMOVE):
            sought = [template(self._function, key) for key in use.keys]
        elif use in self._code and self._code[use].is_known:
            sought = [name for name in self._code[use].needs if not self._is_supplied(name)]
        else:  # all of the mapping, or any part of it
            is_sure = write.action == WRITE or (use not in self._code and HOLE not in keys)
            return keys[0] if keys and is_sure else None
        for name in sought[:_SAMPLE]:
            if name == HOLE and (write.action == EXEC or use in self._code):
                continue  # neither end says which name it is about
            if name.isidentifier() and name not in self._variables:
                if any(may_be(key, name) or may_be(name, key) for key in keys):
                    return name
        return None

    def _is_supplied(self, name: str) -> bool:
        return HOLE not in name and self._facts.meaning.namespaces.is_global(name)

    def _reads_after(self, write: Use, reads: list[ast.Name]) -> list[ast.Name]:
        first = bisect_left(reads, self._end_of(write), key=start)
        return reads[first:first + _SAMPLE]

    def _ingredients(self, write: Node) -> set[str]:
        """The names that a write and the loops around it take their keys and values from."""
        around = [parent for _, parent in self._facts.ancestry.climb(write)]
        parts: list[Node] = [next(node for node in around if isinstance(node, ast.stmt))]
        parts += [node.iter for node in around if isinstance(node, FOR_LOOPS)]
        return {node.id for node in walk(*parts) if type(node) is ast.Name}

    @cached
    def _by_origin(self) -> dict[Node, list[Use]]:
        found: dict[Node, list[Use]] = {}
        for use in self._uses:
            found.setdefault(use.origin, []).append(use)
        return found

    @cached
    def _binding_positions(self) -> dict[str, list[Position]]:
        writes = self._function.writes
        return {name: sorted(start(node) for node, _ in writes[name]) for name in writes}

    @cached
    def _variables(self) -> set[str]:
        """The names that every snapshot has."""
        return {*filter(self._function.owns, self._function.writes), *self._function.free}

    @cached
    def _reads_by_name(self) -> dict[str, list[ast.Name]]:
        found: dict[str, list[ast.Name]] = {}
        for inner in self._function.subtree():
            for name, reads in inner.reads.items():
                if inner.owner_of(name).encloses(self._function):
                    found.setdefault(name, []).extend(reads)
        return {name: sorted(reads, key=start) for name, reads in found.items()}

    @cached
    def _variable_reads(self) -> list[ast.Name]:
        """The reads that a computed key could be meant for: of locals, and of undefined names."""
        is_global = self._facts.meaning.namespaces.is_global
        groups = [
            reads for name, reads in self._reads_by_name.items()
            if name in self._variables or not is_global(name)
        ]
        aliases = {start(use.node) for use in self._uses}
        reads = [read for group in groups for read in group if start(read) not in aliases]
        return sorted(reads, key=start)

    @cached
    def _is_data(self) -> bool:
        """Whether anything reads the mapping back."""
        return (
            any(use.action != WRITE for use in self._uses)
            or not FRAME_READING_NAMES.isdisjoint(map(last_name, walk(*self._function.node.body)))
            or self._facts.once(inspects_variables, self._facts.module)
        )
