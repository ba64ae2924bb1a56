"""What a name stands for, where the file leaves no doubt: an import or a constant."""

from __future__ import annotations

import ast
import builtins
import sys

from ..symtable import BindingKind, Scope, Symbol
from ..symtable.flags import CLASS, FUNCTION, LAMBDA
from ..syntax import Node, dotted_name, positional


def variable_of(scope: Scope, written: str) -> Symbol:
    """The variable behind a name that `scope` mentions; the module's if no scope has one."""
    name = scope.mangle(written)
    return scope.owner_of(name).symbol(name)


def qualified_name(scope: Scope, node: Node) -> str:
    """`sys.exit` for `exit` after `from sys import exit`; a builtin keeps its bare name.

    Empty if the expression starts with a variable that no import binds.
    """
    root, dot, rest = dotted_name(node).partition(".")
    if not root:
        return ""
    variable = variable_of(scope, root)
    if variable.bindings:
        if not variable.has(BindingKind.IMPORT):
            return ""
        root = next(binding.imported for binding in variable.bindings if binding.imported)
    name = f"{root}{dot}{rest}".removeprefix("builtins.")
    return name.replace("typing_extensions.", "typing.")


def is_member(scope: Scope, node: Node, qualified: str) -> bool:
    """Whether an expression stands for one member of a module. Its spelling mostly settles that."""
    return scope.table.may_mean(node, qualified) and qualified_name(scope, node) == qualified


def is_standard(qualified: str) -> bool:
    """Whether a qualified name is a builtin or comes from the standard library."""
    module, dot, _ = qualified.partition(".")
    return module in sys.stdlib_module_names if dot else hasattr(builtins, module)


def constant_value(scope: Scope, node: Node) -> Node:
    """The expression behind a name that is assigned once; otherwise `node` itself."""
    bindings = variable_of(scope, node.id).all_bindings if type(node) is ast.Name else []
    return (len(bindings) == 1 and bindings[0].value) or node


def receiver_of(function: Scope) -> str | None:
    """The name of a method's first parameter."""
    is_method = function.kind in (FUNCTION, LAMBDA) and function.outer.kind is CLASS
    first = positional(function.node.args)[:1] if is_method else []
    return first[0].arg if first else None
