"""What the rules about classes and namespaces know of Python and its libraries."""

METACLASSES = frozenset(["type", "abc.ABCMeta", "enum.EnumMeta", "enum.EnumType"])
DICTIONARY_TYPES = frozenset(["dict", "collections.OrderedDict"])
NAMED_TUPLE = "typing.NamedTuple"
DATACLASS = "dataclasses.dataclass"
CELL_TYPE = "types.CellType"

# Methods of a mapping, by what they do to it.
MAPPING_KEY_WRITERS = frozenset(["__setitem__", "setdefault"])
MAPPING_KEY_READERS = frozenset(["__contains__", "__getitem__", "get"])
MAPPING_KEY_REMOVERS = frozenset(["__delitem__", "pop"])
MAPPING_READERS = frozenset(["copy", "items", "keys", "values"])

# They take a function for its text, not to call it.
SOURCE_READERS = frozenset(["dill.source.getsource", "inspect.getsource", "inspect.getsourcelines"])

CLASS_TESTS = frozenset(["isinstance", "issubclass"])
# Builtins whose positional arguments are data: a function or a class there is a mistake.
DATA_TAKERS = frozenset([
    "abs", "all", "any", "bytes", "dict", "divmod", "enumerate", "float", "frozenset", "int", "len",
    "list", "max", "min", "pow", "range", "reversed", "round", "set", "sorted", "sum", "tuple",
    "zip",
])
# Decorators that leave the parameters of a method as they are.
TRANSPARENT_DECORATORS = frozenset([
    "abc.abstractmethod", "classmethod", "staticmethod", "typing.final", "typing.override",
])
IMPLICIT_CLASS_METHODS = frozenset(["__class_getitem__", "__init_subclass__", "__new__"])
