"""Whether the namespace that a metaclass's `__new__` hands on certainly lacks the class cell."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..facts import Facts
from ..known.classes import DICTIONARY_TYPES
from ..meaning.blocks import always_leaves
from ..meaning.filters import key_and_value, outcome_for
from ..meaning.mappings import LOOKUP, READ, REMOVE, WRITE, Use
from ..meaning.names import constant_value, qualified_name
from ..symtable import Binding, BindingKind, Scope, Symbol
from ..syntax import (
    FOR_LOOPS, JUMPS, LOOPS, Node, block_contains, contains, end, is_name, last_name, positional,
    start, string_value, walk,
)

CELL = "__classcell__"
_FEW = 10
_MAX_STEPS = 100  # after this many expressions and reads, the loss counts as not proved


class Constructor:
    def __init__(self, facts: Facts, method: Scope) -> None:
        self._flow = facts.flow
        self._ancestry = facts.ancestry
        self._use_of = facts.meaning.mappings.use_of
        self._method = method
        _, self._name, _, self.namespace = (arg.arg for arg in positional(method.node.args)[:4])
        self._nodes = walk(*method.node.body)
        self._steps = 0
        uses = [(read, self._use_of(read)) for read in method.loads]
        self._removals = [(read, use) for read, use in uses if self._discards_cell(use)]

    def creation_without_cell(self) -> Node | None:
        if any(map(self._minds_the_cell, self._nodes)) or len(self._removals) > _FEW:
            return None
        calls = (call for call in self._returned_values() if self._creates_the_class(call))
        return next((call for call in calls if self._is_lost(call.args[-1])), None)

    def _discards_cell(self, use: Use) -> bool:
        if use.action != REMOVE or list(map(string_value, use.keys)) != [CELL]:
            return False
        return type(self._ancestry.parent(use.node)) in (ast.Expr, ast.Delete)

    def _minds_the_cell(self, node: Node) -> bool:
        """Whether a node may pass the cell on, fill it, or tell the classes that have one."""
        if last_name(node) == "cell_contents" or (type(node) is ast.keyword and node.arg == CELL):
            return True
        if type(node) is ast.Name and string_value(constant_value(self._method, node)) == CELL:
            return True
        if type(node) in (ast.If, ast.IfExp, ast.Assert) and not self._only_guards_removal(node):
            reads = (part for part in walk(node.test) if is_name(part, self.namespace))
            return any(not _has_other_keys(self._use_of(read)) for read in reads)
        if string_value(node) != CELL or any(node in use.keys for _, use in self._removals):
            return False
        user = self._ancestry.parent(node)
        if type(user) is ast.Compare and type(user.ops[0]) in (ast.In, ast.NotIn):
            return not self._only_guards_removal(self._ancestry.parent(user))
        return ast.Compare not in (type(user), type(self._ancestry.parent(user)))

    def _only_guards_removal(self, node: Node) -> bool:
        match node:
            case ast.If(test=ast.Compare(left=key, ops=[ast.In()]), body=[only], orelse=[]):
                removals = (use.node for _, use in self._removals)
                return string_value(key) == CELL and only in map(self._ancestry.parent, removals)
        return False

    def _returned_values(self) -> Iterator[Node]:
        returns = [node for node in self._nodes if type(node) is ast.Return]
        for statement in sorted(returns, key=start)[:_FEW]:
            if type(statement.value) is not ast.Name:
                yield statement.value
            elif not self._is_passed_with_namespace(statement.value):
                yield from (binding.value for binding in self._reaching(statement.value))

    def _is_passed_with_namespace(self, created: ast.Name) -> bool:
        """Code that gets both can put the class into the cell."""
        users = set(map(self._ancestry.parent, self._symbol(created).reads))
        return any(
            is_name(argument, self.namespace)
            for user in users if type(user) is ast.Call for argument in user.args
        )

    def _creates_the_class(self, call: Node) -> bool:
        if type(call) is not ast.Call or ast.Starred in map(type, call.args):
            return False
        is_new = last_name(call.func) == "__new__" and len(call.args) == 4
        is_type = qualified_name(self._method, call.func) == "type" and len(call.args) == 3
        return (is_new or is_type) and any(is_name(n, self._name) for n in walk(call.args[-3]))

    def _symbol(self, read: ast.Name) -> Symbol:
        return self._method.symbol(self._method.mangle(read.id))

    def _reaching(self, read: ast.Name) -> list[Binding]:
        symbol = self._symbol(read)
        reach = self._method.owns(symbol.name) and self._flow.reach(symbol, self._method, read)
        return reach.bindings if reach else []

    def _is_lost(self, value: Node) -> bool:
        self._steps += 1
        match value if self._steps < _MAX_STEPS else None:
            case ast.Dict(keys=keys, values=values):
                return all(
                    string_value(key) if key else self._is_lost(item)
                    for key, item in zip(keys, values)
                )
            case (
                ast.DictComp(key=key, generators=[clause])
                | ast.GeneratorExp(elt=ast.Tuple(elts=[key, _]), generators=[clause])
            ) if is_name(key, key_and_value(clause.target)[0]):
                return any(outcome_for(CELL, test, clause.target) is False for test in clause.ifs)
            case ast.Call(func=func) if qualified_name(self._method, func) in DICTIONARY_TYPES:
                spread = [keyword.value for keyword in value.keywords if not keyword.arg]
                return all(map(self._is_lost, value.args + spread))
            case ast.Call(func=ast.Attribute(attr="copy", value=original), args=[]):
                return self._is_lost(original)
            case ast.Name():
                return self._variable_lacks_cell(value)
        return False

    def _variable_lacks_cell(self, read: ast.Name) -> bool:
        symbol, bindings = self._symbol(read), self._reaching(read)
        for holder, removal in self._removals:
            if holder.id == read.id and self._always_precedes(removal.node, read):
                is_same = bindings and bindings == self._reaching(holder)
                return bool(is_same) and self._gets_no_cell(read, bindings, holder)
        if not bindings or symbol.name in self._method.cells:
            return False
        return all(
            _is_sole_holder(binding) and self._is_lost(binding.value) for binding in bindings
        ) and self._gets_no_cell(read, bindings, None)

    def _always_precedes(self, removal: Node, read: ast.Name) -> bool:
        return end(removal) < start(read) and all(
            block_contains(parent.body if child in parent.body else parent.orelse, read)
            for child, parent in self._ancestry.climb(removal)
            if type(parent) in (ast.If, *LOOPS) and not self._only_guards_removal(parent)
        )

    def _gets_no_cell(self, read: ast.Name, bindings: list[Binding], since: Node | None) -> bool:
        """Whether nothing that the variable's value goes through before `read` can add the cell."""
        loops = [node for _, node in self._ancestry.climb(read) if isinstance(node, LOOPS)]
        last = end(loops[-1]) if loops else start(read)
        for other in self._symbol(read).reads:
            if other is not read and start(other) < last:
                if loops or since is None or start(other) > start(since):
                    self._steps += 1
                    if self._steps >= _MAX_STEPS or self._may_add_cell(other, bindings):
                        return False
        return True

    def _may_add_cell(self, read: ast.Name, bindings: list[Binding]) -> bool:
        use = self._use_of(read)
        if use.action in (LOOKUP, READ, REMOVE) or _has_other_keys(use):
            return False
        if set(bindings).isdisjoint(self._reaching(read) or bindings):
            return False
        return use.action != WRITE or not all(map(self._is_filtered, use.keys))

    def _is_filtered(self, key: Node | None) -> bool:
        """Whether a key is a loop's, and a test in that loop keeps the cell's away from here."""
        match self._reaching(key) if type(key) is ast.Name else None:
            case [Binding(owner=loop)] if isinstance(loop, FOR_LOOPS) and contains(loop, key):
                if not is_name(key, key_and_value(loop.target)[0]):
                    return False
            case _:
                return False
        for test in walk(*loop.body):
            outcome = outcome_for(CELL, test.test, loop.target) if type(test) is ast.If else None
            if outcome is not None:
                taken, skipped = (test.body, test.orelse) if outcome else (test.orelse, test.body)
                is_earlier = end(test) < start(key) and test in loop.body
                if block_contains(skipped, key) or (is_earlier and always_leaves(taken, JUMPS)):
                    return True
        return False


def _has_other_keys(use: Use) -> bool:
    """Whether a use only concerns keys that are spelled out, and are not the cell's."""
    return bool(use.keys) and all(string_value(key) not in (None, CELL) for key in use.keys)


def _is_sole_holder(binding: Binding) -> bool:
    """Whether a binding gives a new value to one name, so that no alias can change it."""
    if binding.kind is not BindingKind.ASSIGNMENT or type(binding.value) is ast.Name:
        return False
    return len(getattr(binding.owner, "targets", ())) < 2
