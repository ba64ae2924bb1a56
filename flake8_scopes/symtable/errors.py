"""The scope errors that the compiler raises. They are collected, so the analysis goes on."""

from __future__ import annotations

import ast

from ..syntax import Node
from .bindings import Binding, BindingKind
from .flags import (
    ANNOTATION, CLASS, COMPREHENSION, FUNCTION, MODULE, TYPE_PARAMETERS, TYPE_SCOPES, Flag,
)
from .model import Scope, ScopeError

_OPERATORS = {ast.NamedExpr: ":=", ast.Yield: "yield", ast.YieldFrom: "yield", ast.Await: "await"}


def refuse(
    scope: Scope, node: Node, name: str, problem: str, advice: str,
    other: tuple[Node, str] | None = None,
) -> None:
    scope.table.errors.append(ScopeError(scope, node, name, problem, advice, other))


def _place(scope: Scope) -> str:
    if scope.kind is TYPE_PARAMETERS:
        return "the signature or bases of a generic"
    if scope.kind is CLASS:
        return "a class body"
    return "an annotation" if scope.kind is ANNOTATION else f"a {scope.kind.value}"


def check_not_debug(scope: Scope, node: Node, name: str | None) -> None:
    if name == "__debug__":
        problem = "'__debug__' is a constant that cannot be bound or deleted"
        refuse(scope, node, name, problem, "use another name")


def refuse_duplicate(scope: Scope, node: Node, name: str) -> None:
    first = Binding(*scope.writes[scope.mangle(name)][0])
    problem = f"{name!r} is already a {first.kind.value} on $other"
    refuse(scope, node, name, problem, "rename one of them", (first.node, "the first"))


def refuse_star_import(scope: Scope, alias: ast.alias) -> None:
    problem = "'import *' is only allowed at module level"
    refuse(scope, alias, "*", problem, "import the names that you need")


def check_declaration(scope: Scope, statement: Node, keyword: str, name: str) -> None:
    """A `global` or `nonlocal` statement must come before every use, imports aside."""
    mangled = scope.mangle(name)
    for fields in scope.writes.get(mangled, ()):
        binding = Binding(*fields)
        if binding.kind is BindingKind.PARAMETER:
            problem = f"{name!r} is a parameter on $other and cannot be {keyword}"
            other = (binding.node, "the parameter")
            refuse(scope, statement, name, problem, "rename the parameter", other)
            return
        is_declared_walrus = scope.kind is MODULE and binding.owner in scope.table.inner_walruses
        if binding.flags & Flag.DEF_LOCAL and not is_declared_walrus:
            verb = "deleted" if binding.kind is BindingKind.DELETION else "bound"
            verb = "annotated" if Flag.DEF_ANNOT in binding.flags else verb
            use = binding.node
            break
    else:
        is_implied = mangled == "__class__" and scope.kind not in (MODULE, CLASS)
        wanted = {mangled, "super" if is_implied else mangled}
        may_be_read = is_implied or mangled in scope.unproven or mangled in scope.writes
        loads = scope.loads if may_be_read else []
        verb, use = "read", next((read for read in loads if scope.mangle(read.id) in wanted), None)
        if not use:
            return
    problem = f"{name!r} is {verb} on $other, before it is declared {keyword}"
    advice = "declare it first"
    if verb == "annotated":
        advice = "declare it first, and drop the annotation"
    elif scope.declares(mangled, keyword):
        advice = "declare it only once, at the top"
    refuse(scope, statement, name, problem, advice, (use, f"{verb} here"))


def check_annotated(scope: Scope, statement: ast.AnnAssign, name: str) -> None:
    declarations = scope.declarations.get(scope.mangle(name))
    if declarations and scope.kind is not MODULE:
        keyword, node = next(iter(declarations.items()))
        problem = f"{name!r} is declared {keyword} on $other and cannot be annotated"
        refuse(scope, statement, name, problem, "drop the annotation", (node, "the declaration"))


def check_nonlocal(scope: Scope, name: str, owner: Scope | None) -> None:
    """Pass two's verdict on a `nonlocal` name, given the enclosing scope that has it."""
    node = next(iter(scope.declarations[name].values()))
    written = declared_spelling(scope, node, name)
    other = None
    if scope.declares(name, "global"):
        problem, advice = "is declared both global and nonlocal", "keep one of the declarations"
    elif scope.kind is MODULE:
        problem, advice = "is declared nonlocal at module level", "remove the declaration"
    elif owner is None:
        problem = "is declared nonlocal but no enclosing function binds it"
        is_nested = scope.host.kind is FUNCTION
        advice = f"bind it in {scope.host.name}()" if is_nested else "remove the declaration"
    elif owner.kind is TYPE_PARAMETERS and _nearest_binder(scope, name) is owner:
        problem = "is a type parameter on $other and cannot be nonlocal"
        advice, other = "use another name", (owner.writes[name][0][0], "the type parameter")
    else:
        return
    refuse(scope, node, written, f"{written!r} {problem}", advice, other)


def _nearest_binder(scope: Scope, name: str) -> Scope:
    """Classes count here: the compiler forgets a type parameter once a class rebinds its name."""
    return next(outer for outer in scope.outwards() if outer.owns(name))


def declared_spelling(scope: Scope, declaration: Node, name: str) -> str:
    """A declared name as written, before mangling."""
    if "__" not in name:
        return name
    spellings = getattr(declaration, "names", ())
    return next((written for written in spellings if scope.mangle(written) == name), name)


def check_operator(scope: Scope, node: Node) -> bool:
    """Whether `:=`, `yield` or `await` may stand in this scope."""
    operator = _OPERATORS[type(node)]
    if scope.kind in TYPE_SCOPES or (scope.kind is COMPREHENSION and operator == "yield"):
        name = node.target.id if operator == ":=" else operator
        problem = f"'{operator}' cannot be used in {_place(scope)}"
        is_loop = scope.kind is COMPREHENSION
        advice = "write a 'for' loop" if is_loop else "compute the value in a statement of its own"
        refuse(scope, node, name, problem, advice)
        return False
    return True


def check_nested_in_type_scope(scope: Scope, node: Node) -> None:
    if scope.table.version[:2] == (3, 12) and scope.kind is not ANNOTATION:
        what = "lambda" if type(node) is ast.Lambda else "comprehension"
        problem = f"Python 3.12 allows no {what} in {_place(scope)} inside a class"
        refuse(scope, node, what, problem, "move it out of the class")


def refuse_walrus_in_iterable(scope: Scope, walrus: ast.NamedExpr) -> None:
    name = walrus.target.id
    problem = f"':=' cannot bind {name!r} in the iterable of a comprehension"
    refuse(scope, walrus, name, problem, "assign it before the comprehension")


def refuse_walrus_host(scope: Scope, target: ast.Name, host: Scope) -> None:
    problem = f"':=' cannot bind {target.id!r} from a comprehension in {_place(host)}"
    refuse(scope, target, target.id, problem, "move it into a function")


def refuse_walrus_conflict(scope: Scope, target: ast.Name, other: Node) -> None:
    problem = f"{target.id!r} is both a comprehension variable and a ':=' target"
    refuse(scope, target, target.id, problem, "rename one of them", (other, "the other one"))
