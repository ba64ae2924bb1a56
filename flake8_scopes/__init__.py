"""Find scope mistakes in Python code. docs/api.md describes these names."""

from .check import check
from .findings import Edit, Finding, Fix, Place
from .symtable import Binding, BindingKind, Flag, Resolution, Scope, ScopeKind, Symbol, analyze

__version__ = "0.2.0"

__all__ = [
    "Binding", "BindingKind", "Edit", "Finding", "Fix", "Flag", "Place", "Resolution", "Scope",
    "ScopeKind", "Symbol", "analyze", "check",
]
