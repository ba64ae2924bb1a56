"""Ways to get around a syntax tree without recursion and without changing it."""

from __future__ import annotations

import ast
import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import lru_cache
from operator import attrgetter
from typing import Any

# Any AST node. Walks dispatch on `type(node)`, which type checkers cannot follow,
# and some node classes exist only on newer Pythons.
Node = Any
Position = tuple[int, int]

UNKNOWN = object()

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
FOR_LOOPS = (ast.For, ast.AsyncFor)
LOOPS = (*FOR_LOOPS, ast.While)
WITHS = (ast.With, ast.AsyncWith)
TRIES = (ast.Try, ast.TryStar)
EAGER_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp)
COMPREHENSIONS = (*EAGER_COMPREHENSIONS, ast.GeneratorExp)
SEQUENCES = (ast.Tuple, ast.List)
JUMPS = frozenset([ast.Return, ast.Raise, ast.Continue, ast.Break])

_BLOCK_FIELDS: dict[type, tuple[str, ...]] = {
    **dict.fromkeys((*DEFINITIONS, *WITHS), ("body",)),
    **dict.fromkeys((*LOOPS, ast.If), ("body", "orelse")),
    **dict.fromkeys(TRIES, ("body", "orelse", "finalbody")),
}
_LEAF_FIELDS = {
    "ctx", "op", "ops", "id", "attr", "arg", "name", "asname", "module", "level", "kind", "str",
    "conversion", "simple", "is_async", "is_lazy", "type_comment", "type_ignores", "rest",
    "kwd_attrs",
}


class _ChildFields(dict[type, tuple[str, ...]]):
    def __missing__(self, kind: type[ast.AST]) -> tuple[str, ...]:
        fields = self[kind] = tuple(field for field in kind._fields if field not in _LEAF_FIELDS)
        return fields


_CHILD_FIELDS = _ChildFields(
    {ast.Constant: (), ast.MatchSingleton: (), ast.Global: (), ast.Nonlocal: ()}
)
_CHILD_FIELDS[getattr(ast, "TypeAlias", type(None))] = ("name", "type_params", "value")


def children(node: Node) -> list[Node]:
    """The nodes directly below `node`; for a plain expression, in the order of evaluation."""
    if type(node) is ast.Dict:
        return [part for pair in zip(node.keys, node.values) for part in pair if part]
    found = []
    for field in _CHILD_FIELDS[type(node)]:
        child = getattr(node, field)
        if type(child) is list:
            found += child
        elif child:
            found.append(child)
    if type(node) is ast.arguments:
        return [child for child in found if child]
    return found


def walk(*roots: Node) -> list[Node]:
    """Every node at or below `roots`, breadth first, leaving out function and class bodies."""
    nodes = list(roots)
    for node in nodes:
        nodes += own_children(node)
    return nodes


def statements_in(block: list[Node]) -> list[Node]:
    """The statements of a block at any depth, leaving out function and class bodies."""
    nodes = list(block)
    for node in nodes:
        if type(node) is ast.Match:
            nodes += [statement for case in node.cases for statement in case.body]
        elif type(node) in _BLOCK_FIELDS and type(node) not in DEFINITIONS:
            for field in _BLOCK_FIELDS[type(node)]:
                nodes += getattr(node, field)
            for handler in getattr(node, "handlers", ()):
                nodes += handler.body
    return nodes


def own_children(node: Node) -> list[Node]:
    """Like `children`, but without the body of a function or class."""
    kind = type(node)
    if kind is ast.Name or kind is ast.Constant:
        return []
    if kind in DEFINITIONS:
        return [child for child in children(node) if not isinstance(child, ast.stmt)]
    return children(node)


Task = Iterator["Task | None"]


def run_nested(task: Task) -> None:
    """Run a generator that yields further generators where it would otherwise recurse."""
    stack = [task]
    while stack:
        for subtask in stack[-1]:
            if subtask:
                stack.append(subtask)
                break
        else:
            stack.pop()


# These are often the key of a search or a sort, where a function of ours costs twice as much.
start: Callable[[Node], Position] = attrgetter("lineno", "col_offset")
end: Callable[[Node], Position] = attrgetter("end_lineno", "end_col_offset")


def contains(outer: Node, inner: Node) -> bool:
    if not hasattr(outer, "lineno"):  # a clause, such as a `case`
        return any(contains(part, inner) for part in children(outer))
    return start(outer) <= start(inner) < end(outer)


def block_contains(block: list[Node], inner: Node) -> bool:
    return bool(block) and outer_start(block[0]) <= start(inner) < end(block[-1])


def outer_start(node: Node) -> Position:
    """Like `start`, but a definition starts with its decorators."""
    if type(node) in DEFINITIONS and node.decorator_list:
        node = node.decorator_list[0]
    return node.lineno, node.col_offset


def block_at(statement: Node, position: Position) -> tuple[Node, list[Node]]:
    """The block of a statement that holds a position, if any, and the clause that has it."""
    kind = type(statement)
    holder = statement
    blocks = [getattr(statement, field) for field in _BLOCK_FIELDS.get(kind, ())]
    if clauses := statement.handlers if kind in TRIES else kind is ast.Match and statement.cases:
        index = bisect_right(clauses, position, key=lambda clause: end(clause.body[-1]))
        if index < len(clauses) and position >= outer_start(clauses[index].body[0]):
            holder, blocks = clauses[index], [clauses[index].body]
    for block in blocks:
        if block and position < end(block[-1]):
            return holder, block if position >= outer_start(block[0]) else []
    return holder, []


def parameters(arguments: ast.arguments) -> list[ast.arg]:
    """All parameters, in the compiler's order."""
    found = arguments.posonlyargs + arguments.args
    found += arguments.kwonlyargs
    if arguments.vararg:
        found.append(arguments.vararg)
    if arguments.kwarg:
        found.append(arguments.kwarg)
    return found


def positional(arguments: ast.arguments) -> list[ast.arg]:
    return arguments.posonlyargs + arguments.args


def defaults(arguments: ast.arguments) -> list[Node]:
    return [*arguments.defaults, *filter(None, arguments.kw_defaults)]


def annotations_of(function: Node, its_parameters: list[ast.arg]) -> list[Node]:
    found = []
    for parameter in its_parameters:
        if (annotation := parameter.annotation) is not None:
            found.append(annotation)
    if (annotation := function.returns) is not None:
        found.append(annotation)
    return found


def is_generator(function: Node) -> bool:
    if type(function) is not ast.FunctionDef:
        return False
    return any(type(node) in (ast.Yield, ast.YieldFrom) for node in walk(*function.body))


def elements(comprehension: Node) -> list[Node]:
    """What a comprehension computes on each pass."""
    if type(comprehension) is not ast.DictComp:
        return [comprehension.elt]
    # `{**mapping for ...}` has no value.
    return list(filter(None, (comprehension.value, comprehension.key)))


def if_chain(statement: ast.If) -> list[ast.If]:
    """An `if` and its `elif`s."""
    chain = [statement]
    while len(rest := chain[-1].orelse) == 1 and type(rest[0]) is ast.If:
        chain.append(rest[0])
    return chain


def split_pattern(pattern: ast.pattern) -> tuple[list[Node], list[Node]]:
    """The expressions that a pattern evaluates, and its pattern nodes."""
    values: list[Node] = []
    patterns: list[Node] = [pattern]
    for node in patterns:
        for child in children(node):
            (patterns if isinstance(child, ast.pattern) else values).append(child)
    return values, patterns


def captured_name(pattern: Node) -> str | None:
    """The name that this node of a pattern binds."""
    return getattr(pattern, "name", None) or getattr(pattern, "rest", None)


def imported_name(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def last_name(node: Node) -> str:
    """`c` for `c` and `a.b.c`; empty for anything else."""
    if type(node) is ast.Attribute:
        return node.attr
    return node.id if type(node) is ast.Name else ""


def dotted_name(node: Node) -> str:
    """`a.b.c` as text; empty for anything else."""
    parts = []
    while type(node) is ast.Attribute:
        parts.append(node.attr)
        node = node.value
    return ".".join([node.id, *reversed(parts)]) if type(node) is ast.Name else ""


@lru_cache(maxsize=4096)
def words(name: str) -> tuple[str, ...]:
    """`add`, `url` and `rule` for `add_url_rule` and `addURLRule`."""
    return tuple(word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name))


def first_word(name: str) -> str:
    return "".join(words(name)[:1])


def is_class_name(name: str) -> bool:
    """`Popen`, `_Row` or `URL`, but not `CHECK_SHAPE`."""
    return name.lstrip("_")[:1].isupper() and not (name.isupper() and "_" in name.strip("_"))


def is_name(node: Node, name: str) -> bool:
    return type(node) is ast.Name and node.id == name


def string_value(node: Node) -> str | None:
    return node.value if type(node) is ast.Constant and type(node.value) is str else None


def literal(node: Node) -> Any:
    """The value of a constant, or a tuple for a flat display of constants; otherwise UNKNOWN."""
    if isinstance(node, (*SEQUENCES, ast.Set)):
        values = tuple(scalar(element) for element in node.elts)
        return UNKNOWN if UNKNOWN in values else values
    return scalar(node)


def scalar(node: Node) -> Any:
    """The value of a constant or a negative number; otherwise UNKNOWN."""
    match node:
        case ast.Constant(value=value):
            return value
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int() | float() as number)):
            return -number
    return UNKNOWN
