"""Private names that mangling turns into something else than their target."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..caching import cached
from ..facts import Facts
from ..meaning.probes import exception_names
from ..reports import Report, Rule
from ..symtable import Scope
from ..symtable.errors import declared_spelling
from ..symtable.flags import CLASS
from ..symtable.mangling import is_private, mangle
from ..syntax import TRIES, Node, block_contains, is_name, parameters, start, string_value


@Rule(
    "SCO305", "mangled private name misses its target",
    why="""
        Inside `class C`, Python rewrites `__x` to `_C__x`. That misses a module-level `__x`, and
        an attribute that a base class set under its own name. Keywords in calls are not rewritten,
        so `__k=` misses a method's parameter `__k`. Silent if the mangled spelling exists.
    """,
    faulty="""
        class Account:
            def __init__(self):
                self.__balance = 100
        class Savings(Account):
            def interest(self):
                return self.__balance // 50
    """,
    repaired="""
        class Account:
            def __init__(self):
                self._balance = 100
        class Savings(Account):
            def interest(self):
                return self._balance // 50
    """,
)
def mangled_name_misses(facts: Facts) -> Iterator[Report]:
    yield from _bare_names(facts)
    yield from _declared_globals(facts)
    if facts.table.underscored_attributes:
        yield from _Attributes(facts).reports()
    yield from _keywords(facts)


def _misses(scope: Scope, written: str, node: Node, target: str) -> Report:
    return Report(
        scope, written, node,
        f"Python rewrites {written!r} to {scope.mangle(written)!r} in class {scope.private}, which "
        f"misses {target}; rename it to {written[1:]!r}",
    )


def _bare_names(facts: Facts) -> Iterator[Report]:
    for reader, name, reads in facts.undefined_reads:
        written = reads[0].id
        if name == written or facts.meaning.probes.is_probed(reader, name, reads):
            continue
        for scope in reader.outwards():
            target = scope.symbol(scope.mangle(written))
            if scope.kind is not CLASS and target.all_bindings:
                line = target.all_bindings[0].lineno
                yield _misses(reader, written, reads[0], f"the {written!r} on line {line}")
                break


def _declared_globals(facts: Facts) -> Iterator[Report]:
    module = facts.module
    for scope in facts.declarers:
        for name, statements in scope.declarations.items():
            if "global" in statements and name not in module.writes and not module.reads.get(name):
                written = declared_spelling(scope, statements["global"], name)
                symbol = scope.symbol(name)
                uses = symbol.reads + [binding.node for binding in symbol.bindings]
                if written != name and written in module.writes and uses:
                    line = module.symbol(written).bindings[0].lineno
                    first = min(uses, key=start)
                    yield _misses(scope, written, first, f"the {written!r} on line {line}")


class _Attributes:
    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._uses = facts.table.underscored_attributes

    @cached
    def _set_at(self) -> dict[str, int]:
        """The line that sets each mangled attribute."""
        lines = {
            name: fields[0][0].lineno
            for scope in self._facts.classes
            for name, fields in scope.writes.items()
            if "__" in name
        }
        for scope, node in reversed(self._uses):
            if type(node.ctx) is ast.Store and not self._is_augmented(node):
                lines[scope.mangle(node.attr)] = node.lineno
        return lines

    @cached
    def _strings(self) -> str:
        """The text with which `setattr`, `__slots__` and the like could make an attribute."""
        texts = map(string_value, ast.walk(self._facts.module.node))
        return "".join(f"{text}\n" for text in texts if text and " " not in text)

    def _is_augmented(self, node: ast.Attribute) -> bool:
        statement = self._facts.ancestry.parent(node)
        return type(statement) is ast.AugAssign and statement.target is node

    def reports(self) -> Iterator[Report]:
        for scope, node in self._uses:
            name = scope.mangle(node.attr)
            if name == node.attr or name in self._set_at:
                continue
            definitions = self._facts.meaning.callees
            is_super = type(node.value) is ast.Call and is_name(node.value.func, "super")
            class_ = _own_class(scope) if is_super else definitions.class_of(scope, node.value)
            if class_ is None:
                continue
            lineage = list(definitions.lineage(class_))
            for base in lineage:
                line = self._set_at.get(mangle(base.name, node.attr))
                if (
                    line
                    and not self._is_spelled(node.attr, name)
                    and not self._is_optional(node, lineage)
                ):
                    target = f"the {node.attr!r} that class {base.name} sets on line {line}"
                    yield _misses(scope, node.attr, node, target)
                    break

    def _is_spelled(self, written: str, name: str) -> bool:
        return any(f"{text}\n" in self._strings for text in (name, f"%s{written}", f"}}{written}"))

    def _is_optional(self, node: ast.Attribute, lineage: list[Scope]) -> bool:
        return any("__getattr__" in base.writes for base in lineage) or any(
            isinstance(parent, TRIES) and block_contains(parent.body, node)
            and any("AttributeError" in exception_names(handler) for handler in parent.handlers)
            for _, parent in self._facts.ancestry.climb(node)
        )


def _own_class(scope: Scope) -> Scope | None:
    return next((outer for outer in scope.outwards() if outer.kind is CLASS), None)


def _keywords(facts: Facts) -> Iterator[Report]:
    for scope, call, keyword in facts.table.underscored_keywords:
        written = str(keyword.arg)
        if not is_private(written):
            continue
        callee = facts.meaning.callees.resolve(scope, call.func).function
        if callee is None or callee.node.args.kwarg or callee.mangle(written) == written:
            continue
        if any(parameter.arg == written for parameter in parameters(callee.node.args)):
            yield Report(
                scope, written, keyword,
                f"Python rewrites the parameter {written!r} on line {callee.lineno} to "
                f"{callee.mangle(written)!r} but not this keyword, so the call raises TypeError; "
                f"rename it to {written[1:]!r}",
            )
