"""Metaclasses that lose the class cell on the way to `type.__new__`."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..facts import Facts
from ..meaning.names import qualified_name
from ..reports import Report, Rule
from ..symtable import Binding, Scope
from ..symtable.flags import FUNCTION
from ..syntax import (
    FOR_LOOPS, Node, contains, end, is_name, last_name, literal, positional, start, string_value,
    walk,
)

_CELL = "__classcell__"
_METACLASSES = {"type", "abc.ABCMeta", "enum.EnumMeta", "enum.EnumType"}
_READING_METHODS = {"get", "items", "keys"}
_MAX_DEPTH = 10


@Rule(
    "SCO402", "metaclass drops __classcell__",
    why="""
        When a method mentions `super` or `__class__`, the class's namespace holds
        `__classcell__`, and `type.__new__` must get it. A metaclass that builds a fresh
        dictionary, filters out dunders or discards the entry works until one of its classes uses
        `super()`, and then raises RuntimeError. Only a provable loss is reported.
    """,
    faulty="""
        class Public(type):
            def __new__(mcs, name, bases, namespace):
                kept = {k: v for k, v in namespace.items() if not k.startswith("__")}
                return super().__new__(mcs, name, bases, kept)
    """,
    repaired="""
        class Public(type):
            def __new__(mcs, name, bases, namespace):
                kept = {k: v for k, v in namespace.items() if not k.startswith("__")}
                if "__classcell__" in namespace:
                    kept["__classcell__"] = namespace["__classcell__"]
                return super().__new__(mcs, name, bases, kept)
    """,
)
def class_cell_dropped(facts: Facts) -> Iterator[Report]:
    for class_ in facts.classes:
        if "__new__" not in class_.writes or not _is_metaclass(facts, class_):
            continue
        method = facts.meaning.callees.method(class_, "__new__")
        if method and method.kind is FUNCTION and len(positional(method.node.args)) >= 4:
            yield from _Constructor(facts, method).reports()


def _is_metaclass(facts: Facts, class_: Scope) -> bool:
    return any(
        qualified_name(ancestor.parent or ancestor, base) in _METACLASSES
        for ancestor in facts.meaning.callees.lineage(class_) for base in ancestor.node.bases
    )


class _Constructor:
    """A metaclass's `__new__`."""

    def __init__(self, facts: Facts, method: Scope) -> None:
        self._ancestry = facts.ancestry
        self._method = method
        _, self._name, _, self._namespace = (arg.arg for arg in positional(method.node.args)[:4])
        self._nodes = walk(*method.node.body)

    def reports(self) -> Iterator[Report]:
        mentions = [node for node in self._nodes if string_value(node) == _CELL]
        mentions += [
            node for node in self._nodes if type(node) is ast.keyword and node.arg == _CELL
        ]
        for call in self._nodes:
            namespace = self._namespace_passed_by(call)
            if namespace is None:
                continue
            removals = [node for node in mentions if self._only_removes(node)]
            if len(removals) < len(mentions):
                continue
            if self._is_lost(namespace, call, removals, _MAX_DEPTH):
                yield Report(
                    self._method, _CELL, call,
                    f"this namespace lacks {_CELL!r}, so a class whose methods use super() raises "
                    f"RuntimeError at creation; copy {_CELL!r} over from {self._namespace!r}",
                    at_name=False,
                )

    def _namespace_passed_by(self, call: Node) -> Node | None:
        """The last argument of a call that creates the class being defined."""
        if type(call) is not ast.Call or ast.Starred in map(type, call.args):
            return None
        if last_name(call.func) == "__new__" and len(call.args) == 4:
            name = call.args[1]
        elif is_name(call.func, "type") and len(call.args) == 3:
            name = call.args[0]
        else:
            return None
        is_same_class = any(is_name(node, self._name) for node in walk(name))
        return call.args[-1] if is_same_class and self._is_returned(call) else None

    def _is_returned(self, call: ast.Call) -> bool:
        statement = self._ancestry.parent(call)
        if type(statement) is ast.Return:
            return True
        targets = getattr(statement, "targets", [getattr(statement, "target", None)])
        variables = [
            self._method.symbol(target.id) for target in targets if type(target) is ast.Name
        ]
        return any(
            type(self._ancestry.parent(read)) is ast.Return
            for variable in variables
            if variable.bindings[-1:] and variable.bindings[-1].value is call
            for read in variable.reads
        )

    def _only_removes(self, mention: Node) -> bool:
        """Whether a mention of the key is a `del`, a discarded `pop` or a test."""
        parent = self._ancestry.parent(mention)
        if type(parent) is ast.Subscript:
            return type(parent.ctx) is ast.Del
        if type(parent) is ast.Call:
            return (
                last_name(parent.func) == "pop" and type(self._ancestry.parent(parent)) is ast.Expr
            )
        return type(parent) is ast.Compare or type(self._ancestry.parent(parent)) is ast.Compare

    def _is_lost(self, value: Node, use: Node, removals: list[Node], depth: int) -> bool:
        def lost(part: Node) -> bool:
            return depth > 0 and self._is_lost(part, value, removals, depth - 1)

        match value:
            case ast.Dict(keys=keys, values=values):
                return all(
                    string_value(key) if key else lost(item) for key, item in zip(keys, values)
                )
            case ast.DictComp(generators=[clause]) | ast.GeneratorExp(generators=[clause]):
                return any(_outcome(test, clause.target) is False for test in clause.ifs)
            case ast.Call(func=func) if last_name(func) in ("dict", "OrderedDict"):
                return all(map(lost, value.args + [k.value for k in value.keywords if not k.arg]))
            case ast.Call(func=ast.Attribute(attr="copy", value=original)):
                return lost(original)
            case ast.Name(id=name):
                if any(self._removes_from(node, name, use) for node in removals):
                    return True
                binding = self._assignment_before(name, use)
                if binding is None or not lost(binding.value):
                    return False
                reads = self._method.symbol(name).reads
                since = [read for read in reads if end(binding.owner) < start(read) < start(use)]
                return all(map(self._cannot_add_cell, since))
        return False

    def _assignment_before(self, name: str, use: Node) -> Binding | None:
        """The assignment that certainly gave a variable the value that it has at `use`."""
        bindings = self._method.symbol(name).bindings
        earlier = [b for b in bindings if end(b.owner if b.value else b.node) <= start(use)]
        is_certain = len(earlier) == 1 or (earlier and earlier[-1].owner in self._method.node.body)
        return earlier[-1] if is_certain else None

    def _removes_from(self, mention: Node, name: str, use: Node) -> bool:
        parent = self._ancestry.parent(mention)
        holder = getattr(getattr(parent, "func", parent), "value", None)
        return is_name(holder, name) and start(mention) < start(use)

    def _cannot_add_cell(self, read: ast.Name) -> bool:
        parent = self._ancestry.parent(read)
        if type(parent) is not ast.Subscript:
            return type(parent) in (ast.Compare, ast.Dict) or last_name(parent) in _READING_METHODS
        if type(parent.ctx) is not ast.Store or string_value(parent.slice):
            return True
        # A computed key is safe if a condition around the store keeps the cell out.
        outer = [node for _, node in self._ancestry.climb(read)]
        loop = next((node for node in outer if isinstance(node, FOR_LOOPS)), None)
        if loop is None:
            return False
        for node in walk(*loop.body):
            outcome = _outcome(node.test, loop.target) if type(node) is ast.If else None
            if outcome is None:
                continue
            taken, skipped = (node.body, node.orelse) if outcome else (node.orelse, node.body)
            if any(contains(statement, read) for statement in skipped):
                return True
            if (
                taken
                and type(taken[-1]) is ast.Continue
                and end(node) < start(read)
                and node in loop.body
            ):
                return True
        return False


def _outcome(test: Node, target: Node, depth: int = _MAX_DEPTH) -> bool | None:
    """How a filter on `for key, value in ...` comes out for the cell; None if unknown."""
    key, value, *_ = [*map(last_name, getattr(target, "elts", [target])), "", ""]
    match test:
        case ast.UnaryOp(op=ast.Not(), operand=inner) if depth:
            outcome = _outcome(inner, target, depth - 1)
            return None if outcome is None else not outcome
        case ast.BoolOp(op=op, values=values) if depth:
            outcomes = {_outcome(part, target, depth - 1) for part in values}
            deciding = isinstance(op, ast.Or)
            return deciding if deciding in outcomes else None if None in outcomes else not deciding
        case ast.Call(func=ast.Name(id="callable"), args=[argument]) if is_name(argument, value):
            return False
        case ast.Call(func=ast.Attribute(value=receiver, attr=method)) if is_name(receiver, key):
            affix = literal(test.args[0]) if test.args else ()
            affixes = affix if type(affix) is tuple else (affix,)
            if method in ("startswith", "endswith") and all(type(text) is str for text in affixes):
                return bool(getattr(_CELL, method)(affixes))
            return False if method == "isupper" else None
        case ast.Compare(left=left, ops=[op], comparators=[right]):
            text, other = _key_text(left, key), literal(right)
            if text and isinstance(op, (ast.Eq, ast.NotEq)) and type(other) is str:
                return (text == other) == isinstance(op, ast.Eq)
            if text and isinstance(op, (ast.In, ast.NotIn)) and type(other) is tuple:
                return (text in other) == isinstance(op, ast.In)
    return None


def _key_text(node: Node, key: str) -> str:
    """The value of `key`, `key[0]` or `key[:2]` for the cell; empty for anything else."""
    match node.slice if type(node) is ast.Subscript and is_name(node.value, key) else None:
        case ast.Constant(value=0):
            return _CELL[0]
        case ast.Slice(lower=None, upper=ast.Constant(value=int(stop)), step=None):
            return _CELL[:stop]
    return _CELL if is_name(node, key) else ""
