"""What taking a `global` or `nonlocal` away would change, for a name that its scope never binds."""

from __future__ import annotations

import ast
import re
from itertools import takewhile

from ..facts import Facts
from ..known import CODE_RUNNERS, EXPRESSION_RUNNERS, FRAME_READERS, NAMESPACE_READERS
from ..repairs import Undeclare
from ..symtable import Scope
from ..symtable.flags import CLASS
from ..symtable.mangling import is_dunder
from ..syntax import string_value, walk
from .usage import inspects_variables

_ANY_NAME = "*"


def removal(facts: Facts, scope: Scope, written: str) -> Undeclare | None:
    """None if the declaration is needed. The repair is safe if the compiled code is equivalent."""
    name = scope.mangle(written)
    if scope.kind is CLASS and is_dunder(name):
        return None  # the class body may bind it by itself, as it does `__module__`
    judge = _global_removal if scope.declares(name, "global") else _nonlocal_removal
    is_safe = judge(facts, scope, name)
    return None if is_safe is None else Undeclare(scope, written, is_safe=is_safe)


def _global_removal(facts: Facts, scope: Scope, name: str) -> bool | None:
    if name in scope.hidden or name in facts.table.implicit_cells:
        if (name, facts.module) in facts.once(_variables_within, scope):
            return None  # it steps over an enclosing variable
    if scope.kind is not CLASS:
        return True
    # Without it, a read would try the class's namespace first, which a metaclass can fill.
    if scope.uses(name) and facts.meaning.mappings.is_open(scope):
        return None
    is_plain = not scope.node.bases and not scope.node.keywords
    return (is_plain or not scope.uses(name)) and name not in facts.once(_lazily_read, scope)


def _nonlocal_removal(facts: Facts, scope: Scope, name: str) -> bool | None:
    owner = scope.free.get(name)
    if scope.uses(name):
        return True
    if name in facts.once(_comprehension_variables, scope):
        return None  # from 3.12, one of these would take over the name for the scopes inside
    if (name, owner) in facts.once(_variables_within, scope):
        return True
    # Only the declaration puts the variable into the closure, which also keeps its value alive.
    for holder in takewhile(lambda outer: outer is not owner, scope.outwards()):
        if not facts.once(_read_by_name, holder).isdisjoint([name, _ANY_NAME]):
            return None
    return None if facts.once(inspects_variables, facts.module) else False


def _variables_within(facts: Facts, scope: Scope) -> set[tuple[str, Scope]]:
    """The names that a scope and those inside it use, each with the scope that owns it."""
    return {
        (name, inner.owner_of(name))
        for inner in scope.subtree()
        for name in (*inner.unproven, *inner.writes, *["__class__"] * inner.uses("__class__"))
    }


def _lazily_read(facts: Facts, class_: Scope) -> set[str]:
    """By annotations and type parameters, which see the attributes that the class has later."""
    seeing = [inner for inner in class_.subtree() if inner.seen_class is class_]
    return {name for inner in seeing for name in inner.unproven}


def _frame(scope: Scope) -> list[Scope]:
    """A scope and the comprehensions that share its frame."""
    found = [scope]
    for inner in found:
        found += [child for child in inner.children if child.is_eager_comprehension]
    return found


def _comprehension_variables(facts: Facts, scope: Scope) -> set[str]:
    return {name for inner in _frame(scope)[1:] for name in inner.writes}


def _read_by_name(facts: Facts, scope: Scope) -> set[str]:
    """The names that a scope's calls may look up in its frame."""
    names: set[str] = set()
    for call in walk(*scope.node.body):
        if type(call) is ast.Name and call.id in CODE_RUNNERS and not facts.ancestry.call_of(call):
            names.add(_ANY_NAME)  # as in `map(eval, texts)`
        if type(call) is not ast.Call:
            continue
        callee = facts.meaning.callees.resolve(scope, call.func)
        code = string_value(call.args[0]) if call.args else None
        # A namespace of None means the caller's.
        namespaces = [node for node in call.args[1:] if type(node) is not ast.Constant]
        if callee.qualified in CODE_RUNNERS:
            if not namespaces:
                names.update([_ANY_NAME] if code is None else _words(code))
        elif callee.word in EXPRESSION_RUNNERS:
            texts = filter(None, map(string_value, walk(*call.args[:1])))  # an f-string's too
            names.update(_words(" ".join(texts)))
        elif callee.qualified in FRAME_READERS:
            names.add(_ANY_NAME)
        elif callee.qualified in NAMESPACE_READERS and not call.args:
            names.add(_ANY_NAME)
    return names


def _words(code: str) -> list[str]:
    words = re.findall(r"\w+", code)
    is_indirect = not (NAMESPACE_READERS | CODE_RUNNERS).isdisjoint(words)
    return [_ANY_NAME] if is_indirect else words
