"""Names that exist without any statement binding them."""

import builtins
from functools import lru_cache

from .versions import Version

SITE_NAMES = frozenset(["copyright", "credits", "exit", "help", "license", "quit"])
MODULE_ATTRIBUTES = frozenset([
    "__annotate__", "__annotations__", "__builtins__", "__cached__", "__conditional_annotations__",
    "__doc__", "__file__", "__loader__", "__name__", "__package__", "__path__", "__spec__",
])
CLASS_ATTRIBUTES = frozenset(["__firstlineno__", "__module__", "__qualname__", "__type_params__"])

_ADDED = {
    **dict.fromkeys(["EncodingWarning", "aiter", "anext"], (3, 10)),
    **dict.fromkeys(["BaseExceptionGroup", "ExceptionGroup"], (3, 11)),
    "PythonFinalizationError": (3, 13),
    "ImportCycleError": (3, 15),
    "frozendict": (3, 15),
    "sentinel": (3, 15),
}
# Code that also runs elsewhere reads these behind a test of the platform or version.
FOREIGN_BUILTINS = frozenset([
    *_ADDED, "StandardError", "WindowsError", "apply", "basestring", "buffer", "cmp", "execfile",
    "file", "intern", "long", "raw_input", "reduce", "reload", "unichr", "unicode", "xrange",
])
# `_` is only there if the linter's own process has set it.
_ALWAYS = frozenset(dir(builtins)).difference(_ADDED, ["_"]) | SITE_NAMES


@lru_cache(maxsize=8)
def builtin_names(version: Version, extra: tuple[str, ...]) -> frozenset[str]:
    return _ALWAYS.union(extra, (name for name, since in _ADDED.items() if version >= since))
