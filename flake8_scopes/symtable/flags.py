"""CPython's words for what a scope does with a name, and for where the name lives."""

import enum


class Flag(enum.IntFlag):
    """The flags of `Python/symtable.c`, with their values."""

    DEF_GLOBAL = 1
    DEF_LOCAL = 2
    DEF_PARAM = 4
    DEF_NONLOCAL = 8
    USE = 16
    DEF_FREE_CLASS = 64
    DEF_IMPORT = 128
    DEF_ANNOT = 256
    DEF_COMP_ITER = 512
    DEF_TYPE_PARAM = 1024
    DEF_BOUND = DEF_LOCAL | DEF_PARAM | DEF_IMPORT


class Resolution(enum.Enum):
    LOCAL = 1
    GLOBAL_EXPLICIT = 2
    GLOBAL_IMPLICIT = 3
    FREE = 4
    CELL = 5


class ScopeKind(enum.Enum):
    MODULE = "module"
    FUNCTION = "function"
    CLASS = "class"
    LAMBDA = "lambda"
    COMPREHENSION = "comprehension"
    TYPE_PARAMETERS = "type parameters"
    TYPE_ALIAS = "type alias"
    TYPE_VARIABLE = "type variable"  # a bound, constraints or a default
    ANNOTATION = "annotation"


# Looking a member up on an enum is slow, and these are compared for every scope.
MODULE = ScopeKind.MODULE
FUNCTION = ScopeKind.FUNCTION
CLASS = ScopeKind.CLASS
LAMBDA = ScopeKind.LAMBDA
COMPREHENSION = ScopeKind.COMPREHENSION
TYPE_PARAMETERS = ScopeKind.TYPE_PARAMETERS
TYPE_ALIAS = ScopeKind.TYPE_ALIAS
TYPE_VARIABLE = ScopeKind.TYPE_VARIABLE
ANNOTATION = ScopeKind.ANNOTATION

TYPE_SCOPES = (ANNOTATION, TYPE_PARAMETERS, TYPE_ALIAS, TYPE_VARIABLE)
