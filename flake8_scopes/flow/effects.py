"""What a step does to the names and attributes that tests are about."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Sequence

from .. import known
from ..caching import cached
from ..meaning.names import qualified_name
from ..meaning.subjects import is_pure
from ..symtable import Binding, BindingKind, Symbol
from ..syntax import DEFINITIONS, UNKNOWN, Node, dotted_name, own_children, scalar, walk
from .conditions import Conditions
from .graph import Branch, Graph, Raising, Step, Write
from .solver import Test, plain_test

_TRUE_OBJECTS = (BindingKind.IMPORT, BindingKind.FUNCTION, BindingKind.CLASS, BindingKind.HANDLER)
_STORING = {ast.AugAssign, ast.AnnAssign, ast.Delete, ast.Call, ast.Attribute, ast.Subscript}
_SUSPENDING = (ast.Await, ast.Yield, ast.YieldFrom)


class Change:
    """`key` gets `value`, or something of which `tests` hold; or only its contents change."""

    __slots__ = ("key", "tests", "value", "is_inside")

    def __init__(
        self, key: str, tests: Sequence[Test] = (), value: Node = None, is_inside: bool = False
    ) -> None:
        self.key = key
        self.tests = tests
        self.value = value
        self.is_inside = is_inside


class Effects:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self._scope = graph.scope
        self.conditions = Conditions(graph.scope)
        self._bindings: dict[str, dict[Step, Binding | None]] = {}
        self._writers: dict[str, Sequence[int]] = {}
        self._mentions: dict[str, Sequence[int]] = {}
        self._stores: dict[Step, list[Change]] = {}
        self._touched: dict[Node, set[str] | None] = {}
        self._is_set: dict[str, bool] = {}

    def bindings(self, name: str) -> dict[Step, Binding | None]:
        """The steps that bind a mangled name, or unbind it (None)."""
        if name not in self._bindings:
            graph = self.graph
            found = self._bindings[name] = {}
            for binding in self._scope.symbol(name).bindings:
                if binding.kind is BindingKind.ANNOTATION:
                    continue
                steps = graph.binders.get(binding.node) or graph.binders.get(binding.owner)
                if steps is None and isinstance(binding.owner, ast.stmt):
                    step = graph.step_at(binding.node)
                    steps = [step] if step and step.node is binding.owner else []
                given = None if type(binding.owner) is ast.Delete else binding
                found.update(dict.fromkeys(steps or (), given))
                found.update(dict.fromkeys(graph.unbinders.get(binding.node, ())))
        return self._bindings[name]

    def writers(self, name: str) -> Sequence[int]:
        """The steps that spell out a change of what a name, as written, stands for."""
        if name not in self._writers:
            steps = [*self.bindings(self._scope.mangle(name)), *self._storers.get(name, ())]
            indexes = [step.index for step in steps]
            self._writers[name] = sorted([*indexes, *self.graph.writes.get(name, ())])
        return self._writers[name]

    def mentions(self, name: str) -> Sequence[int]:
        """The steps that can test or change it in any way."""
        if name not in self._mentions:
            graph, scope = self.graph, self._scope
            if self.is_shared(name):
                self._mentions[name] = range(len(graph.steps))
            else:
                steps = map(graph.step_at, scope.reads.get(scope.mangle(name), ()))
                indexes = {step.index for step in steps if step}
                self._mentions[name] = sorted(indexes.union(self.writers(name)))
        return self._mentions[name]

    @cached
    def _storers(self) -> dict[str, list[Step]]:
        """For each name, the steps that store into or mutate its object."""
        found: dict[str, list[Step]] = {}
        for step in self.graph.evaluating:
            if _may_store(step.node):
                for change in self._stores_of(step):
                    found.setdefault(change.key.partition(".")[0], []).append(step)
        return found

    def _variable(self, name: str) -> Symbol:
        mangled = self._scope.mangle(name)
        return self._scope.owner_of(mangled).symbol(mangled)

    def is_shared(self, name: str) -> bool:
        """Whether another function binds the variable, so that any call may change it."""
        writers = self._scope.table.outside_writers
        return bool(writers) and any(
            writer is not self._scope for writer in self._variable(name).outside_writers[:2]
        )

    def changes(self, step: Step, names: set[str]) -> list[Change]:
        """The changes that a step spells out, as far as they concern these names, last first."""
        if type(step) is Write:
            return [Change(name, step.known) for name in step.names]
        found = []
        for name in names:
            bindings = self.bindings(self._scope.mangle(name) if "__" in name else name)
            if step in bindings:
                found.append(self._assignment(name, bindings[step]))
        return found + self._stores_of(step) if _may_store(step.node) else found

    def _assignment(self, name: str, binding: Binding | None) -> Change:
        if binding is None:
            return Change(name)
        if binding.kind in _TRUE_OBJECTS and not getattr(binding.node, "decorator_list", None):
            is_guess = type(binding.owner) is ast.ImportFrom
            return Change(name, [plain_test(name, "truthy", None)._replace(is_volatile=is_guess)])
        if binding.kind is BindingKind.AUGMENTED:
            return Change(name, [plain_test(name, "is", None, truth=False)])
        value = binding.value
        tests = self.conditions.after_assigning(name, value) if value else []
        # In `a, b = b, a` the names mean their old values.
        return Change(name, tests, None if binding.is_unpacked else value)

    def _stores_of(self, step: Step) -> list[Change]:
        if step not in self._stores:
            found = self._stores[step] = []
            node = step.node
            value = getattr(node, "value", None) if isinstance(node, ast.stmt) else node
            if type(step) is not Raising:
                targets = getattr(node, "targets", None) or [getattr(node, "target", node)]
                for target in targets:
                    if isinstance(getattr(target, "ctx", None), (ast.Store, ast.Del)):
                        found += self._stores_to(target, type(node) is ast.Assign and value)
            if type(value) is ast.Call and type(method := value.func) is ast.Attribute:
                if method.attr in known.MUTATING_METHODS:
                    grows = method.attr in known.GROWING_METHODS and type(step) is not Raising
                    found += _mutation(method.value, grows)
        return self._stores[step]

    def _stores_to(self, target: Node, value: Node) -> list[Change]:
        if type(target) is ast.Name:
            return []
        if type(target) is ast.Attribute and (key := dotted_name(target)):
            tests = self.conditions.after_assigning(key, value) if value else []
            return [Change(key, tests)]
        if type(target) is ast.Subscript or type(target) is ast.Attribute:
            is_item = type(target) is ast.Subscript and type(target.slice) is not ast.Slice
            return _mutation(target.value, is_item and type(target.ctx) is ast.Store)
        return [change for part in own_children(target) for change in self._stores_to(part, None)]

    def may_disturb(self, step: Step, test: Test) -> bool:
        """Whether a step calls something that can change the outcome of a test."""
        if step.node not in self._touched:
            self._touched[step.node] = self._handed_over(step.node)
        touched = self._touched[step.node]
        if touched is None:
            return False
        if any(self.is_shared(part) for part in test.parts if "." not in part):
            return True
        return not touched.isdisjoint(test.parts) and not self._is_immutable(test)

    def _handed_over(self, node: Node) -> set[str] | None:
        """The receivers and arguments of the calls in a node; None if it has no call."""
        handed: list[Node] = []
        has_call = False
        for part in walk(node) if not isinstance(node, DEFINITIONS) else node.decorator_list:
            if type(part) is ast.Call and not is_pure(self._scope, part):
                has_call = True
                if qualified_name(self._scope, part.func) in known.READING_FUNCTIONS:
                    continue
                handed += (*part.args, *part.keywords, getattr(part.func, "value", part.func))
            has_call = has_call or isinstance(part, _SUSPENDING)
        keys = set()
        for part in handed:
            if key := dotted_name(part):
                keys.add(key)
            elif isinstance(part, _HOLDERS):
                handed += own_children(part)
        return keys if has_call else None

    def _is_immutable(self, test: Test) -> bool:
        """Whether only binding the name can change the outcome, as for a flag or `x is None`."""
        if len(test.parts) > 1 or test.subject not in test.parts:
            return False
        if test.operator in ("is", "integer") or self._compares_with_scalar(test):
            return True
        bindings = self._variable(test.subject).bindings
        return bool(bindings) and all(map(_gives_scalar, bindings[:50]))

    @staticmethod
    def _compares_with_scalar(test: Test) -> bool:
        """What equals a number or a string, or is ordered with it, is as immutable."""
        return test.operator != "truthy" and not test.by_length

    def recurs(self, test: Test) -> bool:
        """Whether another condition or an assignment may contradict a test."""
        return self._tested[test.subject] > 1 or test.subject[0] == "<" or self.is_set_here(test)

    @cached
    def _tested(self) -> Counter[str]:
        """How many conditions have each subject."""
        tests = {step.test for step in self.graph.steps if type(step) is Branch and step.test}
        return Counter(
            subject for test in tests for subject in {
                part.subject for truth in (True, False)
                for case in self.conditions.of(test, truth) for part in case
            }
        )

    def is_set_here(self, test: Test) -> bool:
        """Whether the scope itself gives the subject a value that settles tests of it."""
        key = test.subject
        if key not in self._is_set:
            root = key.partition(".")[0]
            self._is_set[key] = key in test.parts and any(
                change.key == key and change.tests
                for index in self.writers(root)
                for change in self.changes(self.graph.steps[index], {root})
            )
        return self._is_set[key]


_HOLDERS = (ast.keyword, ast.Starred, ast.Tuple, ast.List, ast.Dict, ast.Subscript, ast.IfExp)


def _may_store(node: Node) -> bool:
    """False for the commonest steps, which change no attribute, item or container."""
    kind = type(node)
    if kind is ast.Assign:
        if type(node.targets[0]) is not ast.Name or len(node.targets) > 1:
            return True
    elif kind is not ast.Expr:
        return kind in _STORING
    call = node.value
    return type(call) is ast.Call and getattr(call.func, "attr", "") in known.MUTATING_METHODS


def _gives_scalar(binding: Binding) -> bool:
    if binding.kind is BindingKind.AUGMENTED:
        return True
    return scalar(binding.value) is not UNKNOWN or type(binding.value) in (ast.Compare, ast.UnaryOp)


def _mutation(container: Node, grows: bool) -> list[Change]:
    is_direct = True
    while not (key := dotted_name(container)):
        if type(container) not in (ast.Subscript, ast.Attribute):
            return []
        container, is_direct = container.value, False
    return [Change(key, [plain_test(key, "truthy", None)] * (grows and is_direct), None, True)]
