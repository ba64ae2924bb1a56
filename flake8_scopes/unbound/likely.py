"""The search for a path whose every miss is of a shape that is mostly a bug."""

from __future__ import annotations

import ast
from functools import partial

from ..flow.graph import Raising, Step
from ..flow.paths import Path
from ..flow.variable import is_unlikely
from ..meaning.guards import guards_of
from ..symtable import BindingKind
from ..syntax import Node, contains
from . import shapes
from .reads import Read
from .shapes import Failure, Shape

_ROUNDS = 6
_TARGETS = (BindingKind.LOOP, BindingKind.WITH)


def likely(read: Read) -> Failure | None:
    doubted: set[Step] = set()
    by_form: dict[Step, bool] = {}

    def is_barred(step: Step) -> bool:
        if step not in by_form:
            by_form[step] = _is_doubtful_by_form(read, step)
        return by_form[step] or step in doubted

    find = read.rough_path
    for _ in range(_ROUNDS):
        path = find(is_barred, is_strict=False)
        if not path:
            break
        if doubts := dict(read.doubts(path)):
            doubted.update(doubts)
        elif not (shape := _shape_of_whole(read, path)):
            break
        elif find == read.path:
            return read.failure(path, shape)
        else:
            find = read.path
    return _promoted(read, path is not None or bool(doubted))


def _is_doubtful_by_form(read: Read, step: Step) -> bool:
    if read.is_blocked(step):
        return True
    if type(step) is Raising:
        return read.cannot_raise(step) or read.is_rare(step.node, step.catch)
    miss = read.misses.miss(step)
    return miss is not None and not miss.shape.is_default


def _shape_of_whole(read: Read, path: Path) -> Shape | None:
    if read.is_carried():
        return None
    if deletion := read.deletion(path):
        return shapes.DELETED if _is_plain_deletion(read, deletion) else None
    blamed = read.blamed(path)
    return blamed.shape if blamed else None


def _is_plain_deletion(read: Read, deletion: Node) -> bool:
    if type(deletion) is ast.ExceptHandler:
        return False
    ancestry, scope = read.question.meaning.ancestry, read.variable.symbol.scope
    return not any(
        read.misses.is_guarded(guard.owner)
        for guard in guards_of(ancestry, deletion, scope.node)
        if isinstance(guard.owner, ast.stmt) and not guard.is_early_exit
        and not contains(guard.owner, read.node)
    )


def _promoted(read: Read, has_rough_path: bool) -> Failure | None:
    """The evidence that makes a doubtful path a likely one.

    A path that is doubtful by its very form needs stronger evidence than its conditions.
    """
    takes_any_form = read.question.hides_outer or not read.supplying
    if not (takes_any_form or has_rough_path):
        return None
    shape = _promotion(read)
    if not shape or not (takes_any_form or read.path(partial(_is_doubtful_by_form, read), False)):
        return None
    path = read.path(read.is_impossible, is_strict=False)
    return read.failure(path, shape) if path else None


def _promotion(read: Read) -> Shape | None:
    if _is_opposite(read):
        return shapes.OPPOSITE
    hides_outer = read.question.hides_outer
    lacks_first_value = _wants_first_value(read) and read.is_carried()
    path = (hides_outer or lacks_first_value) and read.rough_path(read.is_impossible, False)
    if not path:
        return None
    doubts = {shape for _, shape in read.doubts(path)}
    is_only_carried = doubts <= {shapes.EARLIER_PASS}
    # A local import of what the module has is a mistake, however the conditions relate.
    is_import = read.variable.symbol.kinds == {BindingKind.IMPORT}
    if hides_outer and (shapes.RARE_FAILURE not in doubts if is_import else is_only_carried):
        return shapes.HIDES_OUTER
    return shapes.NO_FIRST_VALUE if lacks_first_value and is_only_carried else None


def _is_opposite(read: Read) -> bool:
    variable, suppliers = read.variable, set(read.supplying)
    if not suppliers:
        return True
    # What `with` or `for` binds is not meant to be carried to another branch.
    is_target = all(binding.kind in _TARGETS for binding in read.misses.suppliers)
    if is_target and read.is_carried():
        return True
    search = read.step, read.cases, suppliers, is_unlikely, read.budget, True
    return not (variable.path(*search, focus=read.focus) and variable.path(*search))


def _wants_first_value(read: Read) -> bool:
    """Whether the read only tests the variable, or falls back on it to bind it."""
    suppliers = read.variable.bindings_at(read.supplying)
    if all(binding.value and contains(binding.value, read.node) for binding in suppliers):
        return True
    parent = read.question.meaning.ancestry.parent
    node: Node = read.node
    match parent(node):
        case ast.UnaryOp(op=ast.Not()) | ast.Compare(comparators=[ast.Constant(value=None)]):
            node = parent(node)
    is_whole_test = node is getattr(parent(node), "test", None)
    return is_whole_test and not any(
        not guard.is_early_exit and type(guard.owner) is ast.If
        and any(contains(guard.owner, binding.node) for binding in suppliers[:8])
        for guard in read.misses.guards[:1]
    )
