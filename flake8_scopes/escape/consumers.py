"""Whether the callers of a generator keep what it yields.

A caller that uses each item before it asks for the next sees the values that were meant.
"""

from __future__ import annotations

import ast

from ..flow import Flow
from ..symtable import Scope
from ..symtable.flags import CLASS
from ..syntax import COMPREHENSIONS, FOR_LOOPS, SEQUENCES, Node, last_name, walk
from . import keepers

_KEEPING = (
    *SEQUENCES,
    *COMPREHENSIONS,
    ast.Dict,
    ast.Set,
    ast.Assign,
    ast.AnnAssign,
    ast.Return,
    ast.Yield,
)


def may_keep_items(flow: Flow, by_word: dict[str, list[Node]], generator: Scope) -> bool:
    mentions = [
        node for node in by_word.get(generator.name, ())
        if (type(node) is ast.Attribute) == (generator.outer.kind is CLASS)
    ]
    if not mentions:
        # A method that the file never calls is a hook, which its framework loops over.
        return generator.outer.kind is not CLASS
    return not all(_takes_one_at_a_time(flow, mention) for mention in mentions)


def _takes_one_at_a_time(flow: Flow, mention: Node) -> bool:
    call = flow.meaning.ancestry.call_of(mention)
    clause = call and flow.meaning.ancestry.parent(call)
    if not isinstance(clause, (*FOR_LOOPS, ast.comprehension)) or clause.iter is not call:
        return False
    loop = flow.meaning.ancestry.parent(clause) if type(clause) is ast.comprehension else clause
    targets = walk(clause.target)
    items = set(map(last_name, targets))
    return not any(
        _is_kept(flow.meaning.ancestry.parent(node), node)
        for node in walk(loop)
        if type(node) is ast.Name and node.id in items and node not in targets
    )


def _is_kept(parent: Node, item: ast.Name) -> bool:
    if type(parent) is ast.Call:
        return item in parent.args and last_name(parent.func) in keepers.STORING_METHODS
    return isinstance(parent, _KEEPING)
