"""Private names: inside `class C`, `__x` means `_C__x`."""


def is_private(name: str) -> bool:
    return name.startswith("__") and not name.endswith("__")


def is_dunder(name: str) -> bool:
    return name.startswith("__") and name.endswith("__")


def mangle(class_name: str, name: str) -> str:
    stem = class_name.lstrip("_")
    return f"_{stem}{name}" if stem and is_private(name) else name
