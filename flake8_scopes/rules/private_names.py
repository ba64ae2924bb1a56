"""Private names that mangling turns into something else than their target."""

from __future__ import annotations

from collections.abc import Iterator

from ..facts import Facts
from ..known.classes import TRANSPARENT_DECORATORS
from ..meaning.names import qualified_name
from ..meaning.probes import expects
from ..reports import Mark, Report, Rule
from ..symtable import Scope
from ..symtable.errors import declared_spelling
from ..symtable.flags import CLASS
from ..symtable.mangling import is_private
from ..syntax import Node, start

_RENAMING = "rename both, with one underscore"


@Rule(
    "SCO305", "mangled private name misses its target",
    why="""
        Inside `class C`, Python rewrites `__x` to `_C__x`. That misses a module-level `__x`, and
        an attribute that a base class or a subclass set under its own name. Keywords in calls are
        not rewritten, so `__k=` misses a method's parameter `__k`. Silent if the mangled spelling
        exists.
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
        from .private_attributes import Attributes

        for scope, node, (setter, target) in Attributes(facts).misses():
            whose = f"{setter.name}'s"
            yield _misses(scope, node.attr, node, target, whose, " and raises AttributeError")
    yield from _keywords(facts)


def _misses(
    scope: Scope, written: str, node: Node, target: Node, whose: str, effect: str = ""
) -> Report:
    return Report(
        scope, written, node,
        f"mangled to {scope.mangle(written)!r}, this misses {whose} {written!r} on $target{effect}",
        _RENAMING, places={"target": Mark(target, "the name that is meant", written)},
    )


def _bare_names(facts: Facts) -> Iterator[Report]:
    for reader, name, reads in facts.undefined_reads:
        written = reads[0].id
        read = name != written and facts.meaning.probes.first_unprotected(reader, name, reads)
        for scope in reader.outwards() if read else ():
            bindings = scope.symbol(scope.mangle(written)).all_bindings
            if scope.kind is not CLASS and bindings:
                target = bindings[0].node
                yield _misses(reader, written, read, target, "the", " and raises NameError")
                break


def _declared_globals(facts: Facts) -> Iterator[Report]:
    module = facts.module
    for scope in facts.declarers:
        for name, statements in scope.declarations.items():
            if "__" not in name or "global" not in statements or name in module.writes:
                continue
            written = declared_spelling(scope, statements["global"], name)
            symbol = scope.symbol(name)
            uses = symbol.reads + [binding.node for binding in symbol.bindings]
            if written in module.writes and uses and name not in module.unproven:
                target = module.symbol(written).bindings[0].node
                yield _misses(scope, written, min(uses, key=start), target, "the module's")


def _keywords(facts: Facts) -> Iterator[Report]:
    for scope, call, keyword in facts.table.underscored_keywords:
        written = str(keyword.arg)
        callee = is_private(written) and facts.meaning.callees.resolve(scope, call.func).function
        if not callee or callee.node.args.kwarg or callee.mangle(written) == written:
            continue
        decorators = {qualified_name(callee.outer, node) for node in callee.node.decorator_list}
        if decorators - TRANSPARENT_DECORATORS or expects(facts.ancestry, call, ["TypeError"]):
            continue
        for parameter in callee.node.args.args + callee.node.args.kwonlyargs:
            if parameter.arg == written:
                yield Report(
                    scope, written, keyword,
                    f"the parameter on $target is mangled to {callee.mangle(written)!r} and this "
                    "keyword is not, which raises TypeError",
                    _RENAMING, places={"target": Mark(parameter, "the parameter")},
                )
