"""Programs that stress one dimension each, as functions from a size to source text."""

from collections.abc import Callable


def _each(template: str, size: int, indent: int = 1) -> str:
    lines = "".join(template.format(i=i) + "\n" for i in range(size)).splitlines()
    return "".join(f"{'    ' * indent}{line}\n" for line in lines)


def _function(*templates: str, start: str = "pass", end: str = "pass") -> Callable[[int], str]:
    return lambda size: (
        f"def f(a, b):\n{_each(start, 1)}"
        + "".join(_each(template, size) for template in templates)
        + _each(end, 1)
    )


def _in_loop(template: str) -> Callable[[int], str]:
    return lambda size: f"def f(a, b):\n    for x in a:\n{_each(template, size, 2)}"


def _class(*templates: str) -> Callable[[int], str]:
    return lambda size: "class C:\n" + "".join(_each(template, size) for template in templates)


def _module(*templates: str) -> Callable[[int], str]:
    return lambda size: "".join(_each(template, size, 0) for template in templates)


def _nested(opening: str, depth: int = 19) -> Callable[[int], str]:
    """Functions of 19 nested blocks, which is as deep as the compiler goes."""
    blocks = "".join(_each(opening, 1, level + 1) for level in range(depth))
    body = f"{blocks}{'    ' * (depth + 1)}if b: x = g()\n    if a: x = 1\n    return x\n"
    return lambda size: "".join(f"def f{i}(a, b):\n{body}" for i in range(size // depth))


SHAPES: dict[str, Callable[[int], str]] = {
    "branches, one name": _function("if a == {i}:\n    x = {i}", end="return x"),
    "branches, many names": _function("if a[{i}]:\n    x{i} = 1\nprint(x{i})"),
    "branches, distant reads": _function("if a[{i}]:\n    x{i} = 1", "print(x{i})"),
    "repeated conditions": _function("if a:\n    x{i} = 1", "if a:\n    print(x{i})"),
    "early returns": _function("if a[{i}]:\n    return\nif b:\n    x{i} = 1\nprint(x{i})"),
    "guarded reads": _function("if a[{i}]:\n    print(x)", start="if b:\n    x = 1"),
    "handlers in a row": _function("try:\n    x{i} = g()\nexcept E as e:\n    g(e)\ng(x{i})"),
    "handlers of one try": _function(
        "except E{i} as e:\n    x = e", start="try:\n    x = g()", end="return x, e"
    ),
    "one long try": lambda size: (
        f"def f():\n    try:\n{_each('x{i} = g()', size, 2)}    finally:\n"
        + _each("x{i}.close()", size, 2)
    ),
    "match cases": _function("    case {i}:\n        x = {i}", start="match a:", end="return x"),
    "locals": _function("x{i} = {i}", "print(x{i})", "del x{i}"),
    "reads before bindings": _function("print(x{i})", "x{i} = {i}"),
    "one name rebound": _function("x = x + {i}\ndel x\nx = 0", start="x = 0"),
    "hidden builtin": _function("if a[{i}]:\n    sum = {i}\nelse:\n    sum = b\nsum(a)"),
    "loops": _function("for x{i} in a:\n    for x{i} in b:\n        pass\n    g(x{i})"),
    "loops, one name": _in_loop("for x in b:\n    pass\ng(x)"),
    "globals": _module("x{i} = {i}", "def f{i}():\n    global x{i}\n    return x{i}"),
    "shadowed globals": _module("x{i} = {i}", "def f{i}():\n    x{i} = 1\n    return x{i}"),
    "one global": _module("def f{i}():\n    x = 1\n    def g():\n        global x\n        x = 2"),
    "one declaration": lambda size: (
        f"def f():\n    global {', '.join(f'x{i}' for i in range(size))}\n"
    ),
    "module calls": _module("def f{i}():\n    return x{i}\nf{i}()", "x{i} = {i}"),
    "closures": _function("x{i} = {i}\ndef g{i}():\n    return lambda: x{i}"),
    "closures in a loop": _in_loop("b.append(lambda: x + {i})"),
    "named closures in a loop": _in_loop("g = lambda: x + {i}\nif g():\n    continue"),
    "closures read after a loop": lambda size: (
        _in_loop("g = lambda: x + {i}\nif b:\n    continue")(size) + "    return g\n"
    ),
    "methods": _class("x{i} = {i}", "def m{i}(self):\n    return super().m(x{i}, self.__p{i})"),
    "annotated methods": _class("def list(self) -> list[int]: ...\ndef m{i}(self) -> list: ..."),
    "delegating methods": lambda size: (
        _module("def m{i}(): ...")(size)
        + _class("def m{i}(self, a: int):\n    return m{i}()")(size)
    ),
    "class comprehensions": _class("x{i} = {i}\ny{i} = [x{i} for _ in a]"),
    "nested loops": _nested("for _ in a:"),
    "nested finally": _nested("try: y = g()\nfinally:"),
    "ordinary module": _module(
        "def f{i}(a):\n    total = 0\n    for b in a:\n        total += b\n    return total\n"
        "class C{i}:\n    n = {i}\n    def m(self):\n        return f{i}(self.n)\n"
    ),
}
