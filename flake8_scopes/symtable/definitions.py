"""Pass one, for the statements that open scopes: def, class, type, and annotations."""

from __future__ import annotations

import abc
import ast
from ast import Constant, Name

from ..syntax import Node, annotations_of, parameters
from . import errors
from .expressions import ExpressionCollector
from .flags import ANNOTATION, CLASS, FUNCTION, TYPE_ALIAS, TYPE_PARAMETERS, TYPE_VARIABLE
from .model import Scope, Table

_HAS_GENERICS = "type_params" in ast.FunctionDef._fields


class DefinitionCollector(ExpressionCollector, abc.ABC):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._lazy_annotations = table.version >= (3, 14)
        # The annotations of all of a scope's variables share one scope.
        self._variable_annotations: dict[Scope, Scope] = {}
        # No scope lists this one as a child, so what it records stays out of the table.
        self._unevaluated = Scope(table, ANNOTATION, "__annotate__", None, None)

    @abc.abstractmethod
    def block(self, scope: Scope, statements: list[Node]) -> None:
        """Visit a list of statements."""

    def function(self, parent: Scope, node: Node) -> None:
        arguments = node.args
        if outside := node.decorator_list + arguments.defaults + arguments.kw_defaults:
            self.read(parent, list(filter(None, outside)))
        is_generic = _HAS_GENERICS and node.type_params
        holder = self._type_parameters(parent, node, node.name) if is_generic else parent
        found = parameters(arguments)
        if annotations := annotations_of(node, found):
            if self.table.postponed_annotations:
                self._check_postponed(holder, annotations)
            elif self._lazy_annotations:
                self.read(self.open_scope(holder, ANNOTATION, "__annotate__", node), annotations)
            else:
                self.read(holder, annotations)
        scope = self.open_scope(holder, FUNCTION, node.name, node)
        self.bind_parameters(scope, arguments, found)
        regions, self.regions = self.regions, ()
        self.block(scope, node.body)
        self.regions = regions
        self._define(parent, holder, node)

    def class_(self, parent: Scope, node: ast.ClassDef) -> None:
        if node.decorator_list:
            self.read(parent, list(node.decorator_list))
        holder = self._type_parameters(parent, node, node.name)
        for keyword in node.keywords:
            errors.check_not_debug(holder, keyword, keyword.arg)
        self.read(holder, [*node.bases, *node.keywords])
        scope = self.open_scope(holder, CLASS, node.name, node)
        scope.private, scope.private_only = node.name, None
        self.table.classes.append(scope)
        self.block(scope, node.body)
        self.close_in_place(scope, holder)
        self._define(parent, holder, node)

    def type_alias(self, parent: Scope, node: Node) -> None:
        name = node.name.id
        holder = self._type_parameters(parent, node, name)
        self.read(self.open_scope(holder, TYPE_ALIAS, name, node), [node.value])
        self.bind(parent, name, node.name, node)

    def variable_annotation(self, scope: Scope, node: ast.AnnAssign) -> None:
        if self.table.postponed_annotations:
            self._check_postponed(scope, [node.annotation])
        elif self._lazy_annotations:
            if scope not in self._variable_annotations:
                opened = self.open_scope(scope, ANNOTATION, "__annotate__", node)
                self._variable_annotations[scope] = opened
            annotations = self._variable_annotations[scope]
            self.read(annotations, [node.annotation])
            if scope.kind is FUNCTION:  # never evaluated; only the scopes inside it count
                annotations.loads.clear()
                annotations.load_names.clear()
                annotations.unproven.clear()
        else:
            self.read(scope, [node.annotation])

    def _check_postponed(self, parent: Scope, annotations: list[Node]) -> None:
        """Look for errors in annotations whose names the compiler does not record."""
        for annotation in annotations:
            if type(annotation) is not Name and type(annotation) is not Constant:
                self._unevaluated.parent = parent
                self._unevaluated.private = parent.private
                self.read(self._unevaluated, annotations)
                return

    def _define(self, parent: Scope, holder: Scope, node: Node) -> None:
        if holder is not parent:
            self.close_in_place(holder, parent)
        parent.definitions.append(self.bind(parent, node.name, node, node))

    def _type_parameters(self, parent: Scope, node: Node, name: str) -> Scope:
        """The scope that holds a definition: that of its type parameters, if it has any."""
        type_parameters = node.type_params if _HAS_GENERICS else None
        if not type_parameters:
            return parent
        scope = self.open_scope(parent, TYPE_PARAMETERS, name, node)
        if type(node) is ast.ClassDef:
            scope.private = name
            scope.private_only = {parameter.name for parameter in type_parameters}
        for parameter in type_parameters:
            if len(scope.writes[self.bind(scope, parameter.name, parameter, parameter)]) > 1:
                errors.refuse_duplicate(scope, parameter, parameter.name)
            if parameter.name == "__classdict__":
                problem = "'__classdict__' is reserved and cannot be a type parameter"
                errors.refuse(scope, parameter, parameter.name, problem, "use another name")
            for field in ("bound", "default_value"):
                if value := getattr(parameter, field, None):
                    inner = self.open_scope(scope, TYPE_VARIABLE, parameter.name, value)
                    self.read(inner, [value])
        return scope
