"""Programs that stress one dimension each, as functions from a size to source text.

In a template, `{i}` counts from 0 to the size and `{j}` from 1.
"""

from collections.abc import Callable


def _each(template: str, size: int, indent: int = 1) -> str:
    lines = "".join(template.format(i=i, j=i + 1) + "\n" for i in range(size)).splitlines()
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


def _program(*parts: str | tuple[str, int]) -> Callable[[int], str]:
    """Plain lines, and templates with their indentation. Short enough for the parser's limits."""
    return lambda size: "".join(
        f"{part}\n" if isinstance(part, str) else _each(part[0], size // 2, part[1])
        for part in parts
    )


def _chain(opening: str, link: str, closing: str = "") -> Callable[[int], str]:
    """One expression, a fifth of the size long, which is as deep as every parser goes."""
    return lambda size: f"{opening}{''.join(link.format(i=i) for i in range(size // 5))}{closing}\n"


def _elifs(opening: str, branch: str, closing: str = "") -> Callable[[int], str]:
    """`opening` ends in an `if` that is indented twice."""
    return lambda size: f"{opening}\n{_each(branch, size // 5, 2)}{closing}\n"


_LOOP = "def f(a, b):\n    for x in a:"
_LOOP_IF = f"{_LOOP}\n        if b: pass"
_NEW = "def __new__(mcs, name, bases, members):"
_METACLASS = f"class M(type):\n    {_NEW}"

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
    # Branches and expressions that nest without indentation
    "elifs, closures": _elifs(_LOOP_IF, "elif a == {i}: b.append(lambda: x)"),
    "elifs, one name": _elifs(_LOOP_IF, "elif a == {i}: y = {i}", "        g(y)"),
    "elifs, many names": _elifs(_LOOP_IF, "elif a == {i}: g(y{i}); y{i} = 1"),
    "elifs, loops": _elifs(_LOOP_IF, "elif a == {i}:\n    for x in b: pass", "        g(x)"),
    "elifs, undefined names": _elifs(
        "class C:\n    y = 1\n    def m(self, a):\n        if a: pass", "elif a: g(lambda: y)"
    ),
    "elifs, writes to locals()": _elifs(_LOOP_IF, "elif a: locals()[x] = 1", "    return b"),
    "long sum": _chain("def f(a):\n    if a: x = 1\n    return x", " + x"),
    "long condition": _chain("def f(a):\n    if a", " and a[{i}]", ": x = 1\n    return x"),
    "long union": _chain("class C:\n    def list(self): ...\n    a: int", " | Literal[list]"),
    "chained calls": _chain(f"{_LOOP}\n        b = b", ".map(lambda: x)"),
    "nested lambdas": _chain("class C:\n    x = 1\n    f = ", "lambda a{i}=x: ", "x"),
    # Unbound names
    "locals() and unbound names": _function("if a[{i}]:\n    x{i} = 1\ng(x{i}, b % locals())"),
    "asserts before a read": _program(
        "def f(a, b):\n    if b: x = 1", ("assert a[{i}]", 1), "    return x"
    ),
    "searches": _function("for y in a:\n    if y:\n        x{i} = y\n        break\ng(x{i})"),
    "branches in a loop": _in_loop("if x[{i}]:\n    y{i} = 1\ng(y{i})"),
    "flags set in a loop": _function(
        "    if x.a{i}:\n        y{i} = True", "if y{i}:\n    g(x)", start="for x in a:\n    pass"
    ),
    "names read after a loop": _function(
        "    y{i} = g(x)", "g(y{i})", start="for x in a:\n    pass"
    ),
    "failed imports": _module(
        "try:\n    import m{i}\nexcept ImportError:\n    pass\ndef f{i}():\n    return m{i}"
    ),
    "type-checking imports": _module("if TYPE_CHECKING:\n    import m{i}\nm{i}.run()"),
    "early calls of one function": _program(
        "def big():", ("g(z, {i})", 1), ("big()", 0), "z = 1"
    ),
    "chain of calls": _program(("def f{i}(): return f{j}(), z", 0), "f0()\nz = 1"),
    "chain of exits": _program(
        ("def f{i}(): f{j}()", 0), "def h(a):", ("if a: x{i} = 1\nelse: f{i}()\ng(x{i})", 1)
    ),
    # Closures
    "generator methods of one name": _module(
        "class C{i}:\n    def items(self, a):\n        for x in a:\n            yield lambda: x\n"
        "    def use(self):\n        for c in self.items(z): c()"
    ),
    "closure of many variables": _program(
        _LOOP, ("y{i} = g(x)", 2), "        def h():", ("g(y{i})", 3), "        h()"
    ),
    "chain of aliases": _program(_LOOP, "        h0 = lambda: x", ("h{j} = h{i}", 2)),
    "closures through a helper": _program(
        "def keep(c):", ("g(c, {i})", 1), _LOOP, ("keep(lambda: x)", 2)
    ),
    "threads that are joined": _in_loop("t = Thread(target=lambda: x)\nt.start()\nt.join()"),
    "closures in a handler": _program(
        "def f(a):\n    try: g()\n    except E as e:", ("a.append(lambda: e)", 2)
    ),
    # The wrong variable
    "set-up function": _program(
        "def setup():", ("c{i} = g()\ng(c{i})", 1), ("def r{i}(): return c{i}", 0)
    ),
    "colliding new names": _program(
        "x = 0", ("x_{j} = 0", 0), ("def f{i}():\n    x = 1\n    return x", 0)
    ),
    "lost writes": _module("x{i} = None\ndef f{i}():\n    x{i} = 1\ndef r{i}(): return x{i}"),
    "forgotten self": _class("def s{i}(self): self.x{i} = 0\ndef m{i}(self): x{i} = 1"),
    "overwritten parameter": _function("for b in a:\n    pass\ng(b)"),
    "hidden module": _program("import time\ndef f(a):", ("for time in a: time.sleep()", 1)),
    "captured constants": _module("K{i} = {i}\ndef f{i}(a):\n    match a:\n        case K{i}: g()"),
    "ignored parameter": _program("x = 0\ndef f(a):", ("g(x)", 1), ("f(x)", 0)),
    "leftover loop variables": _module("for x{i} in a: pass\ndef f{i}(): return x{i}"),
    "one leftover loop variable": _module("for x in a: pass\ndef f{i}(): return x"),
    # Classes
    "defaults read a hidden module": _program(
        "import time\nclass C:\n    def time(self): pass",
        ("def m{i}(self, a=time.x{i}): pass\ntime.x{i} = 1", 1),
    ),
    "chain of subclasses": _module("class C{j}(C{i}):\n    def __new__(cls): return super().f()"),
    "chain of metaclasses": _program(
        "class C0(type): pass",
        (f"class C{{j}}(C{{i}}):\n    {_NEW} return type(name, bases, dict())", 0),
    ),
    "chain of private names": _module(
        "class C{j}(C{i}):\n    def m(self): self.__p{j} = self.__p{i}, self.__q, 'text{i}'"
    ),
    "private keywords": _class("def m{i}(self, __k): self.m{i}(__k=1)"),
    "long metaclass": _program(
        _METACLASS, ("kept = dict()\nif bases[{i}]: return type(name, bases, kept)\ng(kept)", 2)
    ),
    "metaclass loops": _program(
        _METACLASS, "        kept = {}\n        for k in members:",
        ("if k[0] != '_': kept[k] = {i}", 3), "        return type(name, bases, kept)",
    ),
    "bare attributes": _program("class C:", ("x{i} = 1", 1), "    def m(self):", ("g(x{i})", 2)),
    "skipped variables": _program(
        "def f():", ("x{i} = g()", 1), "    class C:", ("x{i} = x{i}", 2)
    ),
    "classes skip one variable": _program(
        "x = 1\ndef f():", ("x = 1", 1), ("class C{i}:\n    x = x", 1)
    ),
    "class lambdas": _class("x = {i}\nf{i} = lambda: x"),
    "comprehensions find a global": _program("x = 0\nclass C:", ("x = g()\n[x for _ in a]", 1)),
    "super() outside classes": _module("def f(): super()\ng(f)"),
    "aliases of super": _module("s{i} = super\ndef f{i}(): return g()"),
    "writes to locals()": _function("locals()['x{i}'] = 1\nlocals().update(a)", "g(x{i})"),
    "writes through an alias": _function("names[a] = b\ng(a)", start="names = locals()"),
    "executed text": _function("exec('x{i} = 1')\nexec(a)\ng(locals()['x{i}'])"),
    "writes to a class's locals()": _program(
        "def f(x):\n    class C:", ("locals()['x'] = {i}\ny = x", 2)
    ),
}
