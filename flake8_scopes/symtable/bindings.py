"""The places that bind, declare the type of, or delete a name."""

import ast
import enum
from typing import NamedTuple

from ..syntax import SEQUENCES, Node, captured_name, imported_name
from .flags import Flag


class BindingKind(enum.Enum):
    PARAMETER = "parameter"
    TYPE_PARAMETER = "type parameter"
    ASSIGNMENT = "assignment"
    AUGMENTED = "augmented assignment"
    ANNOTATION = "annotation without a value"
    WALRUS = "assignment expression"
    LOOP = "loop target"
    COMPREHENSION = "comprehension variable"
    WITH = "with target"
    HANDLER = "except target"
    CAPTURE = "pattern capture"
    IMPORT = "import"
    FUNCTION = "function"
    CLASS = "class"
    TYPE_ALIAS = "type alias"
    DELETION = "del"

    __hash__ = object.__hash__  # an enum's own is written in Python, and sets of these are common


_KIND_BY_OWNER = {
    "arguments": BindingKind.PARAMETER,
    "TypeVar": BindingKind.TYPE_PARAMETER,
    "TypeVarTuple": BindingKind.TYPE_PARAMETER,
    "ParamSpec": BindingKind.TYPE_PARAMETER,
    "Assign": BindingKind.ASSIGNMENT,
    "AnnAssign": BindingKind.ASSIGNMENT,
    "AugAssign": BindingKind.AUGMENTED,
    "NamedExpr": BindingKind.WALRUS,
    "For": BindingKind.LOOP,
    "AsyncFor": BindingKind.LOOP,
    "comprehension": BindingKind.COMPREHENSION,
    "With": BindingKind.WITH,
    "AsyncWith": BindingKind.WITH,
    "ExceptHandler": BindingKind.HANDLER,
    "match_case": BindingKind.CAPTURE,
    "Import": BindingKind.IMPORT,
    "ImportFrom": BindingKind.IMPORT,
    "FunctionDef": BindingKind.FUNCTION,
    "AsyncFunctionDef": BindingKind.FUNCTION,
    "ClassDef": BindingKind.CLASS,
    "TypeAlias": BindingKind.TYPE_ALIAS,
    "Delete": BindingKind.DELETION,
}
_FLAGS_BY_KIND = {
    BindingKind.PARAMETER: Flag.DEF_PARAM,
    BindingKind.TYPE_PARAMETER: Flag.DEF_LOCAL | Flag.DEF_TYPE_PARAM,
    BindingKind.COMPREHENSION: Flag.DEF_LOCAL | Flag.DEF_COMP_ITER,
    BindingKind.IMPORT: Flag.DEF_IMPORT,
}
DEFINING = frozenset([BindingKind.IMPORT, BindingKind.FUNCTION, BindingKind.CLASS])
_NO_FIRST_VALUE = (BindingKind.ANNOTATION, BindingKind.DELETION, BindingKind.AUGMENTED)


class Binding(NamedTuple):
    node: Node  # the node that carries the name
    owner: Node  # the statement or clause that does the binding

    @property
    def kind(self) -> BindingKind:
        if type(self.owner) is ast.AnnAssign and not self.owner.value:
            return BindingKind.ANNOTATION
        return _KIND_BY_OWNER[type(self.owner).__name__]

    @property
    def lineno(self) -> int:
        return int(self.node.lineno)

    @property
    def name(self) -> str:
        """The name as written, before mangling."""
        match self.node:
            case ast.Name(id=name) | ast.arg(arg=name):
                return name
            case ast.alias():
                return imported_name(self.node)
        return str(captured_name(self.node))

    @property
    def flags(self) -> Flag:
        if type(self.owner) is ast.AnnAssign and self.owner.simple:
            return Flag.DEF_LOCAL | Flag.DEF_ANNOT
        return _FLAGS_BY_KIND.get(self.kind, Flag.DEF_LOCAL)

    @property
    def gives_value(self) -> bool:
        """Whether it can give the name its first value."""
        return self.kind not in _NO_FIRST_VALUE

    @property
    def is_unpacked(self) -> bool:
        return type(self.owner) is ast.Assign and self.node not in self.owner.targets

    @property
    def value(self) -> Node | None:
        """The expression whose value the name gets, if the source spells it out."""
        if type(self.owner) in (ast.AnnAssign, ast.NamedExpr):
            return self.owner.value
        if type(self.owner) is not ast.Assign:
            return None
        if self.node is self.owner.targets[0]:
            return self.owner.value
        pairs: list[tuple[Node, Node]] = [
            (target, self.owner.value) for target in self.owner.targets
        ]
        for target, value in pairs:
            if target is self.node:
                return value
            if _is_plain_sequence(target) and _is_plain_sequence(value):
                pairs += zip(target.elts, value.elts)
        return None

    @property
    def imported(self) -> str:
        """The dotted name of what an import binds; empty for other bindings."""
        if type(self.owner) is ast.ImportFrom:
            module = f"{self.owner.module}." if self.owner.module else ""
            return f"{'.' * (self.owner.level or 0)}{module}{self.node.name}"
        if type(self.owner) is ast.Import:
            return str(self.node.name) if self.node.asname else self.name
        return ""


def _is_plain_sequence(node: Node) -> bool:
    return isinstance(node, SEQUENCES) and ast.Starred not in map(type, node.elts)
